// The package's public names, as the type checker sees them.

import { resolve } from 'node:path';
import ts from 'typescript';

export const ENTRIES = {
  pinch3d: 'engine/index.ts',
  'pinch3d/testing': 'tools/testing.ts',
  'pinch3d/vite': 'tools/vite.ts',
  'pinch3d/pack': 'tools/pack.ts',
};

/** A program of the entries, and of `extra` files that are not on disk. */
export const createProgram = (extra = {}) => {
  const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
  const { options } = ts.parseJsonConfigFileContent(config, ts.sys, resolve('.'));
  options.paths = Object.fromEntries(Object.entries(ENTRIES).map(([name, path]) => [name, [resolve(path)]]));
  options.moduleDetection = ts.ModuleDetectionKind.Force;
  const host = ts.createCompilerHost(options);
  const { readFile, fileExists } = host;
  host.readFile = name => extra[name] ?? readFile(name);
  host.fileExists = name => name in extra || fileExists(name);
  return ts.createProgram(['client.d.ts', ...Object.values(ENTRIES), ...Object.keys(extra)], options, host);
};

/** The symbol itself, where `symbol` may be an import or export of it. */
export const resolveAlias = (checker, symbol) =>
  symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;

export const exportsOf = (program, file) => {
  const checker = program.getTypeChecker();
  return checker
    .getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(file)))
    .map(alias => ({ name: alias.name, symbol: resolveAlias(checker, alias) }));
};

/** Where a symbol is declared, if that is in a package or in TypeScript's own library. */
export const foreignFile = symbol =>
  symbol.declarations?.map(node => node.getSourceFile().fileName).find(name => name.includes('/node_modules/'));

/** A member that is marked `@internal` is left out of the package's declarations. */
export const isInternal = member => member.getJsDocTags().some(({ name }) => name === 'internal');

/** For each export of an entry, its name, the names of its public members, and one line for it and for each member. */
export const describeExports = (program, entry) => {
  const checker = program.getTypeChecker();
  const show = (type, flags = 0) => checker.typeToString(type, undefined, ts.TypeFormatFlags.NoTruncation | flags);
  return exportsOf(program, ENTRIES[entry])
    .map(({ name, symbol }) => {
      if (foreignFile(symbol)) return { name, lines: [`type ${name}, from another package`] };
      if (!(symbol.flags & ts.SymbolFlags.Type))
        return { name, lines: [`${name}: ${show(checker.getTypeOfSymbol(symbol))}`] };
      const type = checker.getDeclaredTypeOfSymbol(symbol);
      if (symbol.flags & ts.SymbolFlags.TypeAlias) {
        return { name, lines: [`type ${name} = ${show(type, ts.TypeFormatFlags.InTypeAlias)}`] };
      }
      const members = checker.getPropertiesOfType(type).filter(member => !isInternal(member));
      const lines = members.map(member => {
        const optional = member.flags & ts.SymbolFlags.Optional ? '?' : '';
        return `  ${member.name}${optional}: ${show(checker.getTypeOfSymbol(member))}`;
      });
      return { name, members: members.map(({ name }) => name), lines: [`type ${name}`, ...lines.sort()] };
    })
    .sort((a, b) => (a.name < b.name ? -1 : 1));
};
