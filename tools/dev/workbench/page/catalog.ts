// Finds what there is to show. An export is an item if a panel recognises it, or what it returns, or something inside
// it. A function is called to find out, unless its return type already says.

import type { Arguments, ExportInfo, ModuleInfo } from '../protocol.ts';
import type { Item, Panel, Standing, Subject } from './panel.ts';
import type { Project } from './project.ts';
import { allowCopies, MOST_COPIED_VERTICES } from './trace.ts';

const DEEPEST = 2;
const MOST_MEMBERS = 64;
/** Functions that return these are never called. */
const UNSHOWN_TYPES = /^(void|never|undefined|number|boolean|Vec|Feature|Promise<.*)$/s;

const call = (callable: unknown, { parameters = [] }: ExportInfo, values: Arguments): unknown =>
  (callable as (...args: unknown[]) => unknown)(...parameters.map(({ name, initial }) => values[name] ?? initial));

/** The members of an array or a plain object. */
export const membersOf = (value: unknown): [string, unknown][] => {
  const isPlain = Object.prototype.toString.call(value) === '[object Object]';
  return Array.isArray(value) || isPlain ? Object.entries(value as object) : [];
};

/** `onThrow` says what to list for a function that throws. Most are simply not models. */
export const listModule = async (
  project: Project,
  module: ModuleInfo,
  panels: Panel[],
  onThrow: (name: string, error: unknown) => Item[] = () => [],
): Promise<Item[]> => {
  const exported = await project.load(module.path);
  const named = new Set(Object.values(exported));
  allowCopies(0);
  return module.exports.flatMap(info => {
    const itemAt = (label: string, keys: string[], panel: Panel): Item[] => [
      { ...info, id: `${module.path}:${label}`, path: module.path, label, keys, panel },
    ];
    const search = (value: unknown, label: string, keys: string[]): Item[] => {
      const panel = panels.find(({ recognises }) => recognises?.(value));
      if (panel) return itemAt(label, keys, panel);
      // What a function returns is mostly a game's state, and the odd geometry in there is not its point.
      const members = keys.length < (info.parameters ? 1 : DEEPEST) ? membersOf(value) : [];
      return members
        .slice(0, MOST_MEMBERS)
        .filter(([, member]) => !named.has(member))
        .flatMap(([key, member]) =>
          search(member, label + (/^\d+$/.test(key) ? `[${key}]` : `.${key}`), [...keys, key]),
        );
    };
    if (!info.parameters) return search(exported[info.name], info.name, []);
    const declared = panels.find(({ types }) => types?.includes(info.returns!));
    if (declared) return itemAt(info.name, [], declared);
    try {
      return UNSHOWN_TYPES.test(info.returns ?? '') ? [] : search(call(exported[info.name], info, {}), info.name, []);
    } catch (error) {
      return onThrow(info.name, error);
    }
  });
};

export const listFiles = (panel: Panel, files: Map<string, Standing | undefined>): Item[] =>
  [...files].flatMap(([path, standing]) => {
    const name = path.replace(/.*\//, '');
    return panel.files?.test(path) ? [{ id: path, path, name, label: name, line: 1, keys: [], panel, standing }] : [];
  });

/** Runs the item's code. */
export const evaluate = async (project: Project, item: Item, values: Arguments): Promise<Subject> => {
  let value = (await project.load(item.path))[item.name];
  allowCopies(MOST_COPIED_VERTICES);
  const start = performance.now();
  if (item.parameters) value = call(value, item, values);
  const ms = item.parameters && performance.now() - start;
  for (const key of item.keys) value = (value as Record<string, unknown> | undefined)?.[key];
  if (!item.panel.recognises?.(value)) {
    throw new Error(`${item.label} gave ${value === undefined ? 'nothing' : 'something that cannot be shown'}.`);
  }
  return { item, value, project, ms };
};
