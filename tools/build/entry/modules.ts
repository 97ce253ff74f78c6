// Joins a module and the entry's files that it imports into one text for the page.

import { posix } from 'node:path';
import { rolldown } from 'rolldown';
import { contains, type Node, type Program } from '../../compile/syntax/tree.ts';
import { readAs } from './encoding.ts';
import { resolveName } from './names.ts';
import { type Draft, parseCode, type Script } from './scripts.ts';

export interface Graph {
  /** The code of the script itself, by its name or the page's, and of each module that it imports. */
  modules: Map<string, string>;
  /** False if joining could change what it does. */
  canJoin: boolean;
}

const isRelative = (specifier: string): boolean => /^\.\.?\//.test(specifier);

const specifiersOf = ({ body }: Program): string[] =>
  body.flatMap(node => ('source' in node && node.source ? [String(node.source.value)] : []));

/** Whether the node means something else in a file of another name, or in another folder. */
export const knowsItsPlace = (node: Node, isInPageFolder: boolean): boolean =>
  (node.type === 'MetaProperty' && node.meta.name === 'import') ||
  (node.type === 'ImportExpression' && !isInPageFolder);

const awaits = (program: Program): boolean =>
  contains(
    program,
    node => node.type === 'AwaitExpression' || ('await' in node && node.await),
    node => /Function/.test(node.type),
  );

export const graphOf = (draft: Draft, { file = draft.name, code }: Script): Graph => {
  const graph: Graph = { modules: new Map(), canJoin: true };
  const libraries = new Set<string>();
  let hasRun = false;
  const visit = (name: string, text: string | undefined): void => {
    const program = text === undefined ? undefined : parseCode(text, true);
    graph.modules.set(name, text ?? '');
    if (!program) return void (graph.canJoin = false);
    const isInPageFolder = posix.dirname(name) === posix.dirname(draft.name);
    // Modules wait side by side, and one text cannot.
    if (contains(program, node => knowsItsPlace(node, isInPageFolder)) || (name !== file && awaits(program)))
      graph.canJoin = false;
    for (const specifier of specifiersOf(program)) {
      const target = resolveName(specifier, name) ?? '';
      if (!isRelative(specifier)) {
        // In one text, every library runs before any of the entry's code.
        if (hasRun && !libraries.has(specifier)) graph.canJoin = false;
        libraries.add(specifier);
      } else if (!draft.files.has(target) || !/\.m?js$/i.test(specifier)) graph.canJoin = false;
      else if (!graph.modules.has(target)) visit(target, readAs(draft.files.get(target)!));
    }
    hasRun = true;
  };
  visit(file, code);
  if (graph.modules.size > 1 && [...graph.modules.values()].some(text => /\beval\b|\bimport\s*\(/.test(text)))
    graph.canJoin = false;
  return graph;
};

/** Undefined if the bundler finds fault with the modules, as a browser then would. */
export const joinModules = async ({ modules }: Graph, keepNames: boolean): Promise<string | undefined> => {
  const names = [...modules.keys()];
  if (names.length === 1) return modules.get(names[0]);
  // Made-up ids keep the bundler away from the disk.
  const idOf = (name: string): string => `\0module${names.indexOf(name)}.mjs`;
  const nameOf = (id: string): string => names[Number(id.match(/\d+/))];
  const plugin = {
    name: 'entry',
    resolveId: (specifier: string, importer?: string) =>
      !importer
        ? specifier
        : isRelative(specifier)
          ? idOf(resolveName(specifier, nameOf(importer))!)
          : { id: specifier, external: true },
    load: (id: string) => (id.startsWith('\0module') ? `${modules.get(nameOf(id))}\n;export{}` : undefined),
  };
  const bundle = await rolldown({
    input: { entry: idOf(names[0]) },
    plugins: [plugin],
    platform: 'neutral',
    treeshake: false,
    tsconfig: false,
    logLevel: 'silent',
    preserveEntrySignatures: false,
    makeAbsoluteExternalsRelative: false,
    optimization: { inlineConst: false },
    experimental: { attachDebugInfo: 'none' },
  });
  try {
    const { output } = await bundle.generate({ format: 'esm', keepNames, minify: false, topLevelVar: false });
    return output.length === 1 ? output[0].code : undefined;
  } catch {
    return undefined;
  } finally {
    await bundle.close();
  }
};
