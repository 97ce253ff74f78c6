// The bundler and the dev server strip types quickly, one file at a time. They get namespaces and computed enums wrong,
// and leave decorators and `accessor` as no browser can read them. TypeScript itself compiles a file that has any of these.

import { type ESTree, parseSync, Visitor } from 'rolldown/utils';
import type TypeScript from 'typescript';
import { forwardSlashes } from '../shared/text.ts';
import { loadTypeScript, readSettings } from './typecheck.ts';

/** Whether an enum member's value is a literal, or flags made of literals and of the members before it. */
const isPlain = (node: ESTree.Node | null, members: Set<string>): boolean => {
  switch (node?.type) {
    case undefined:
    case 'Literal':
      return true;
    case 'Identifier':
      return members.has(node.name);
    case 'ParenthesizedExpression':
      return isPlain(node.expression, members);
    case 'UnaryExpression':
      return node.argument.type === 'Literal' && !!node.argument.value;
    case 'BinaryExpression':
      return /^(<<|[|&+])$/.test(node.operator) && isPlain(node.left, members) && isPlain(node.right, members);
    default:
      return false;
  }
};

const needsTypeScript = (code: string, path: string): boolean => {
  if (!/\b(namespace|module|enum|accessor)\b|@/.test(code)) return false;
  const { program, errors } = parseSync(path, code);
  let isNeeded = false;
  const need = (): void => {
    isNeeded = true;
  };
  new Visitor({
    Decorator: need,
    AccessorProperty: need,
    TSModuleDeclaration: ({ declare }) => void (declare || need()),
    TSEnumDeclaration({ body }) {
      const members = new Set<string>();
      for (const { id, initializer } of body.members) {
        if (!isPlain(initializer, members)) need();
        if (id.type === 'Identifier') members.add(id.name);
      }
    },
  }).visit(program);
  // The bundler goes on to report a syntax error.
  return isNeeded && !errors.length;
};

const emitOptions = (ts: typeof TypeScript, own: TypeScript.CompilerOptions): TypeScript.CompilerOptions => ({
  paths: own.paths,
  pathsBasePath: own.pathsBasePath,
  baseUrl: own.baseUrl,
  strict: own.strict,
  strictNullChecks: own.strictNullChecks,
  verbatimModuleSyntax: own.verbatimModuleSyntax,
  experimentalDecorators: own.experimentalDecorators,
  emitDecoratorMetadata: own.emitDecoratorMetadata,
  // As in every other file: Vite assigns fields when a tsconfig.json names no target.
  useDefineForClassFields:
    own.useDefineForClassFields ??
    (own.target === undefined ? !own.configFilePath : own.target >= ts.ScriptTarget.ES2022),
  // The newest that has neither decorators nor `accessor`.
  target: ts.ScriptTarget.ES2025,
  module: ts.ModuleKind.Preserve,
  moduleResolution: ts.ModuleResolutionKind.Bundler,
  moduleDetection: ts.ModuleDetectionKind.Force,
  jsx: ts.JsxEmit.Preserve,
  // Modules that the bundler compiles may import them.
  preserveConstEnums: true,
  noLib: !own.emitDecoratorMetadata,
  types: [],
  noCheck: true,
  sourceMap: true,
});

/** JavaScript for the module at `path` in the project `dir`, or undefined if stripping its types is enough. */
export const emitWithTypeScript = (
  dir: string,
  path: string,
  code: string,
  watch: (path: string) => void,
): { code: string; map: string } | undefined => {
  if (!needsTypeScript(code, path)) return undefined;
  const ts = loadTypeScript();
  const options = emitOptions(ts, readSettings(ts, dir).options);
  const host = ts.createCompilerHost(options);
  const { readFile } = host;
  host.readFile = name => (forwardSlashes(name) === path ? code : readFile(name));
  // A whole program, since an enum's values may come from other files.
  const program = ts.createProgram([path], options, host);
  for (const { fileName, isDeclarationFile } of program.getSourceFiles()) {
    if (!isDeclarationFile && fileName !== path) watch(fileName);
  }
  const emitted = { code: '', map: '' };
  program.emit(program.getSourceFile(path), (name, text) => {
    if (name.endsWith('.map')) emitted.map = text;
    else emitted.code = text.replace(/\/\/# sourceMappingURL=.*\s*$/, '');
  });
  return emitted;
};
