// Finds type errors. Only the game's own TypeScript is checked, under its tsconfig.json or else strictly.

import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import type TypeScript from 'typescript';
import { UserError } from '../shared/errors.ts';
import { engineEntry, packageRoot } from '../shared/package-root.ts';
import { pathBelow } from '../shared/path-names.ts';
import { describePlace, forwardSlashes } from '../shared/text.ts';
import type { Bundle } from './bundled.ts';

const ERRORS_SHOWN = 10;
const ALLOWING =
  'To build with these type errors, pass --allow-type-errors (in the Vite plugin, allowTypeErrors: true).';

/** Parsing the DOM's declarations is most of a check, and they never change while we run. */
const libraries = new Map<string, TypeScript.SourceFile | undefined>();

const describe = (ts: typeof TypeScript, dir: string, { file, start, messageText }: TypeScript.Diagnostic): string => {
  const cause = ts.flattenDiagnosticMessageText(messageText, '\n');
  if (!file) return `tsconfig.json: ${cause}`;
  const { line, character } = file.getLineAndCharacterOfPosition(start ?? 0);
  return `${describePlace(dir, file.fileName, line + 1, character + 1)}: ${cause}`;
};

/** The name that an error says is not declared. What Vite's `define` replaces needs no declaration. */
const missingName = ({ messageText }: TypeScript.Diagnostic): string | undefined =>
  /^Cannot find name '([^']+)'/.exec(String(messageText))?.[1];

/** Importing this large CommonJS file as an ES module would first scan all of it for exports. */
export const loadTypeScript = (): typeof TypeScript => createRequire(import.meta.url)('typescript');

export const readSettings = (
  ts: typeof TypeScript,
  dir: string,
): { options: TypeScript.CompilerOptions; fileNames: string[] } => {
  const path = forwardSlashes(join(dir, 'tsconfig.json'));
  if (!existsSync(path)) {
    const fileNames = ts.sys.readDirectory(dir, ['.d.ts'], ['node_modules', 'dist'], ['*', 'src/**/*', 'types/**/*']);
    return { options: { strict: true, allowJs: true, types: [] }, fileNames };
  }
  const { config, error } = ts.readConfigFile(path, ts.sys.readFile);
  if (error) throw new UserError(describe(ts, dir, error));
  return ts.parseJsonConfigFileContent(config, ts.sys, dir, undefined, path);
};

/** Declares each extension in `modules` that has capitals as the lower-case one, since patterns heed letter case. */
const otherSpellings = (modules: string[]): string => {
  const spellings = new Set(modules.map(id => /(\.module)?\.\w+$/i.exec(id.replace(/\?.*/, ''))?.[0] ?? ''));
  const bodyOf = (lower: string): string =>
    // With no body, all that a module exports has the type `any`.
    /^\.(json|[cm]?js|css)$/.test(lower) ? ';' : `{ export { default } from '*${lower}'; }`;
  return [...spellings]
    .filter(spelling => spelling !== spelling.toLowerCase())
    .map(spelling => `declare module '*${spelling}' ${bodyOf(spelling.toLowerCase())}`)
    .join('\n');
};

const findTypeErrors = ({ dir, modules, defined = [] }: Bundle): string[] => {
  const isOwn = (file: string): boolean =>
    /\.[cm]?tsx?$/.test(file) &&
    !pathBelow(dirname(engineEntry), file) &&
    !file.slice(dir.length).includes('/node_modules/');
  const roots = modules.map(forwardSlashes).filter(isOwn);
  if (!roots.length) return [];

  const ts = loadTypeScript();
  const settings = readSettings(ts, dir);
  const options: TypeScript.CompilerOptions = {
    ...settings.options,
    target: ts.ScriptTarget.ESNext,
    // The engine's source is part of the program, and is written for these.
    lib: [...(settings.options.lib ?? []), 'lib.esnext.d.ts', 'lib.dom.d.ts'].filter(name => !/webworker/.test(name)),
    module: ts.ModuleKind.Preserve,
    moduleResolution: ts.ModuleResolutionKind.Bundler,
    moduleDetection: ts.ModuleDetectionKind.Force,
    paths: { ...settings.options.paths, pinch3d: [engineEntry] },
    pathsBasePath: settings.options.pathsBasePath ?? dir,
    allowImportingTsExtensions: true,
    resolveJsonModule: true,
    skipLibCheck: true,
    composite: false,
    declaration: false,
    noEmit: true,
  };
  const host = ts.createCompilerHost(options);
  const { getSourceFile } = host;
  const libraryFolder = host.getDefaultLibLocation!();
  host.getCurrentDirectory = () => dir;
  host.jsDocParsingMode = ts.JSDocParsingMode.ParseForTypeErrors;
  const spellingsFile = `${forwardSlashes(dir)}/pinch3d-spellings.d.ts`;
  host.getSourceFile = (name, ...rest) => {
    if (name === spellingsFile) return ts.createSourceFile(name, otherSpellings(modules), ts.ScriptTarget.ESNext);
    if (!name.startsWith(libraryFolder)) return getSourceFile(name, ...rest);
    if (!libraries.has(name)) libraries.set(name, getSourceFile(name, ...rest));
    return libraries.get(name);
  };
  const declarations = [...settings.fileNames.filter(name => name.endsWith('.d.ts')), join(packageRoot, 'client.d.ts')];
  const program = ts.createProgram([...roots, ...declarations, spellingsFile], options, host);
  const errors = program
    .getSourceFiles()
    .filter(file => !file.isDeclarationFile && isOwn(file.fileName))
    .flatMap(file => [...program.getSyntacticDiagnostics(file), ...program.getSemanticDiagnostics(file)])
    // An unused variable is a matter of style, and costs no bytes.
    .filter(error => error.category === ts.DiagnosticCategory.Error && !error.reportsUnnecessary)
    .filter(error => !defined.some(key => key.split('.')[0] === missingName(error)));
  const lines = errors.slice(0, ERRORS_SHOWN).map(error => describe(ts, dir, error));
  if (errors.length > ERRORS_SHOWN) lines.push(`and ${errors.length - ERRORS_SHOWN} more`);
  return lines;
};

/** Throws a `UserError` that lists the type errors in a bundle's files. If they are allowed, it returns them as warnings. */
export const checkTypes = (bundle: Bundle, areAllowed = false): string[] => {
  const errors = findTypeErrors(bundle);
  if (areAllowed || !errors.length) return errors;
  throw new UserError([...errors, ALLOWING].join('\n'));
};
