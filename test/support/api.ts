// The package's public names, as the type checker sees them.

import { resolve } from 'node:path';
import ts from 'typescript';

export const ENTRIES = {
  pinch3d: 'engine/index.ts',
  'pinch3d/testing': 'tools/testing.ts',
  'pinch3d/vite': 'tools/vite.ts',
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

/** For each export of an entry, its name and one line for it and for each member. */
export const describeExports = (program, entry) => {
  const checker = program.getTypeChecker();
  const show = (type, flags = 0) => checker.typeToString(type, undefined, ts.TypeFormatFlags.NoTruncation | flags);
  const exported = checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(ENTRIES[entry])));
  return exported
    .map(alias => {
      const { name } = alias;
      const symbol = alias.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(alias) : alias;
      if (!(symbol.flags & ts.SymbolFlags.Type))
        return { name, lines: [`${name}: ${show(checker.getTypeOfSymbol(symbol))}`] };
      const type = checker.getDeclaredTypeOfSymbol(symbol);
      if (symbol.flags & ts.SymbolFlags.TypeAlias) {
        return { name, lines: [`type ${name} = ${show(type, ts.TypeFormatFlags.InTypeAlias)}`] };
      }
      const members = checker.getPropertiesOfType(type).map(member => {
        const optional = member.flags & ts.SymbolFlags.Optional ? '?' : '';
        return `  ${member.name}${optional}: ${show(checker.getTypeOfSymbol(member))}`;
      });
      return { name, lines: [`type ${name}`, ...members.sort()] };
    })
    .sort((a, b) => (a.name < b.name ? -1 : 1));
};
