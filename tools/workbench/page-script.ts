import { join } from 'node:path';
import { bundleExpression } from '../check/inject.ts';
import { packageRoot } from '../package-root.ts';

/** The workbench's browser half ships as source. */
export const pageFile = (name: string): string => join(packageRoot, 'tools', 'workbench', 'page', name);

/** An expression whose value is the exports of one of its modules. */
export const pageScript = (name: string): Promise<string> => bundleExpression(pageFile(name));
