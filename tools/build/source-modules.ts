// Asks a Vite server for a page's modules and all that they import, so that a fault in one is named before a browser
// starts. Each gains a little on its first line, through which the driver reads its variables and awaits its imports.

import type { EncodedSourceMap } from '@jridgewell/trace-mapping';
import { type AnyNode, type Program, parse } from 'acorn';
import { analyze } from 'eslint-scope';
import MagicString from 'magic-string';
import type { Rolldown, ViteDevServer } from 'vite';
import type { Script } from '../browser/builds.ts';
import { GAME_FOLDER, nameOfAddress } from '../browser/site.ts';
import { describeLog } from '../compile/bundle.ts';
import { childrenOf } from '../compile/markup/bundle.ts';
import { UserError } from '../shared/errors.ts';

type Fault = Rolldown.RolldownLog & { errors?: Rolldown.RolldownLog[] };

/** The module in which Vite sets the project's `define` values. */
const DEFINES = '@vite/env';

const nodesOf = (program: Program): AnyNode[] => {
  const nodes: AnyNode[] = [program];
  for (const node of nodes) for (const child of childrenOf(node)) nodes.push(child);
  return nodes;
};

const topLevelNames = (program: Program): string[] =>
  analyze(program as Parameters<typeof analyze>[0], { ecmaVersion: 2026, sourceType: 'module' })
    .globalScope!.childScopes[0].variables.filter(({ defs }) => defs[0].type !== 'ImportBinding')
    .map(({ name }) => name);

/** No line is added, so the module's map holds. `page/modules.ts` is the other half. */
const instrument = (code: string, hasDefines: boolean): { code: string; imports: string[] } => {
  const program = parse(code, { ecmaVersion: 'latest', sourceType: 'module', ranges: true });
  const edited = new MagicString(code.replace(/^#!/, '//'));
  const imports: string[] = [];
  for (const node of nodesOf(program)) {
    if (!('source' in node) || !node.source) continue;
    if (node.source.type === 'Literal') imports.push(String(node.source.value));
    if (node.type !== 'ImportExpression' || /\b(await|yield)\b/.test(code.slice(node.start, node.end))) continue;
    edited.appendRight(node.start, 'pinch3dImport(() => ').appendLeft(node.end, ')');
  }
  const names = JSON.stringify(topLevelNames(program));
  edited.prepend(`globalThis.pinch3dModule?.(${names}, (pinch3dCode, pinch3dValue) => eval(pinch3dCode));`);
  // A worker has no driver.
  edited.prepend('const pinch3dImport = globalThis.pinch3dImport ?? (load => load());');
  if (hasDefines) edited.prepend(`import '${GAME_FOLDER}${DEFINES}';`);
  return { code: edited.toString(), imports };
};

/** What Vite calls the module that a browser asks for by this name. */
const viteUrl = (name: string): string =>
  `/${name}`
    .replace(/([?&])import(&|$)/, (_, before, after) => (after ? before : ''))
    .replace(/^\/@id\//, '')
    .replace('__x00__', '\0');

/** The modules by their names in the game's folder. Those in `skipped` are not asked for. */
export const loadModules = async (
  server: ViteDevServer,
  addresses: string[],
  skipped: string[],
): Promise<Map<string, Script>> => {
  const { client } = server.environments;
  const { root, define = {} } = server.config;
  const hasDefines = Object.keys(define).some(name => !name.startsWith('import.meta.env.'));
  const modules = new Map<string, Script>();
  const seen = new Set(skipped);
  const load = async (address: string, importer: string): Promise<void> => {
    const name = nameOfAddress(address, importer);
    if (name === undefined || seen.has(name)) return;
    seen.add(name);
    const url = viteUrl(name);
    const result = await client.transformRequest(url).catch((error: Fault) => {
      throw new UserError((error.errors ?? [error]).map(log => describeLog(root, log)).join('\n'));
    });
    if (!result) throw new UserError(`The page loads ${name}, which does not exist.`);
    const { code, imports } = instrument(result.code, hasDefines);
    const { file } = (await client.moduleGraph.getModuleByUrl(url)) ?? {};
    const map = result.map?.mappings ? (result.map as EncodedSourceMap) : undefined;
    modules.set(name, { code, map, file: file ?? undefined });
    await Promise.all(imports.map(each => load(each, name)));
  };
  await client.depsOptimizer?.scanProcessing;
  await Promise.all(addresses.map(address => load(address, 'index.html')));
  return modules;
};
