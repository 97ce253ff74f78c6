// npm runs this after an install in this folder, or from git. The packed package is compiled already, and has no compiler script.

import { existsSync } from 'node:fs';

const compiler = new URL('compile.js', import.meta.url);
if (existsSync(compiler)) await import(compiler.href);
