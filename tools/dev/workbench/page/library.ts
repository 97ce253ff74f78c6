// The list of items, kept from build to build. After a save only the modules that may list differently are run.

import { element } from '../../../shared/dom.ts';
import type { ModuleInfo } from '../protocol.ts';
import { listModule } from './catalog.ts';
import type { Item, Panel } from './panel.ts';
import { describeError, type Project } from './project.ts';

interface Listing {
  text: string;
  items: Item[];
  problem?: string;
}

export interface Library {
  /** In the order shown. */
  items: () => Item[];
  /** Gives up between modules once `isStale` holds. */
  update: (project: Project, isStale: () => boolean) => Promise<void>;
  draw: (root: HTMLElement, filter: string, chosen: string | undefined) => void;
}

export const linkTo = (id: string): string => `#${id.replace(/[%#\s]/g, encodeURIComponent)}`;

/** The same item as the project now declares it, unless its export has gone. */
export const redeclare = (item: Item, project: Project): Item | undefined => {
  const info = project.modules.find(({ path }) => path === item.path)?.exports.find(({ name }) => name === item.name);
  return info && { ...item, parameters: undefined, ...info };
};

/** `files` gives the items that are data files. */
export const createLibrary = (panels: Panel[], files: () => Item[]): Library => {
  const listings = new Map<string, Listing>();
  let notes: string[] = [];

  const relist = async (project: Project, module: ModuleInfo): Promise<Listing> => {
    // What listed before and now throws stays, so that its error can be seen.
    const before = (listings.get(module.path)?.items ?? []).flatMap(item => redeclare(item, project) ?? []);
    const keep = (name: string): Item[] => before.filter(item => item.name === name);
    try {
      return { text: module.text, items: await listModule(project, module, panels, keep) };
    } catch (error) {
      return { text: module.text, items: before, problem: describeError(error, project, { ...module, line: 1 }) };
    }
  };
  const items = (): Item[] => {
    const all = [...[...listings.keys()].sort().flatMap(path => listings.get(path)!.items), ...files()];
    return panels.flatMap(panel => all.filter(item => item.panel === panel));
  };

  return {
    items,
    update: async (project, isStale) => {
      notes = project.modules.flatMap(module => module.notes);
      const modules = project.modules.filter(({ exports }) => exports.length);
      for (const path of listings.keys()) if (!modules.some(module => module.path === path)) listings.delete(path);
      for (const module of modules) {
        const old = listings.get(module.path);
        if (old?.text === module.text && !old.problem && !old.items.some(({ keys }) => keys.length)) continue;
        await new Promise(resolve => setTimeout(resolve));
        if (isStale()) return;
        listings.set(module.path, await relist(project, module));
      }
    },
    draw: (root, filter, chosen) => {
      const shown = items().filter(({ id }) => id.toLowerCase().includes(filter.toLowerCase()));
      const link = ({ id, label, path, panel, standing }: Item): HTMLElement =>
        element(
          'a',
          { href: linkTo(id), title: id, ariaCurrent: String(id === chosen) },
          element('span', {}, label),
          standing
            ? element('mark', { className: standing, title: standing }, standing)
            : element('small', {}, path.replace(panel.files ? /\/?[^/]*$/ : /^.*\/|\.\w+$/g, '')),
        );
      const group = (title: string, rows: HTMLElement[]): HTMLElement[] =>
        rows.length ? [element('h2', {}, title, element('span', {}, String(rows.length))), ...rows] : [];
      const problems = new Set([...listings.values()].flatMap(({ problem }) => problem ?? []));
      const problemRows = [...problems].map(problem => element('p', {}, problem));
      root.replaceChildren(
        ...panels.flatMap(panel => group(panel.title, shown.filter(item => item.panel === panel).map(link))),
        ...(filter && !shown.length ? [element('p', { className: 'note' }, 'Nothing matches.')] : []),
        ...group('Did not load', problemRows),
        ...group(
          'Sounds left out',
          notes.map(note => element('p', { className: 'note' }, note)),
        ),
      );
    },
  };
};
