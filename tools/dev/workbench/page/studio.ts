// The page's half of `pinch3d shot`.

import { element } from '../../../shared/dom.ts';
import type { Build, Shot, ShotRequest } from '../protocol.ts';
import { evaluate, listModule } from './catalog.ts';
import type { Item } from './panel.ts';
import { PANELS } from './panels/index.ts';
import { describeError, openProject, type Project } from './project.ts';
import { BACKDROP, writeText } from './sheet.ts';

const HEADER = 28;

let project: Project;

export const open = async (build: Build): Promise<void> => {
  project = await openProject(build);
};

/** Errors cross to Node as one line. */
export const answer = (work: () => Promise<unknown>): Promise<object> =>
  work().then(
    result => ({ result }),
    error => ({ problem: describeError(error, project) }),
  );

/** A module that cannot load has nothing to list, which is a failure only when no other has. */
export const list = async (): Promise<string[]> => {
  const items: Item[] = [];
  const errors: unknown[] = [];
  for (const module of project.modules.filter(({ exports }) => exports.length)) {
    await listModule(project, module, PANELS).then(
      found => items.push(...found),
      error => errors.push(error),
    );
  }
  if (!items.length && errors.length) throw errors[0];
  return items.map(({ id, label }) => (items.filter(other => other.label === label).length > 1 ? id : label));
};

const rethrow = (_name: string, error: unknown): never => {
  throw error;
};

/** Runs only the module that has the export. */
const find = async (name: string): Promise<Item[]> => {
  const [, file = '', label, root] = /^(?:(.*):)?(([^.[]*).*)$/s.exec(name)!;
  const items: Item[] = [];
  for (const module of project.modules.filter(({ path }) => !file || `/${path}`.endsWith(`/${file}`))) {
    const exports = module.exports.filter(info => info.name === root);
    if (exports.length) items.push(...(await listModule(project, { ...module, exports }, PANELS, rethrow)));
  }
  return items.filter(item => item.label === label);
};

export const shoot = async (request: ShotRequest): Promise<Shot> => {
  const { name, values, width, height } = request;
  const [item, ...others] = await find(name);
  if (others.length) throw new Error(`${name} could be ${[item, ...others].map(({ id }) => id).join(' or ')}.`);
  if (!item) {
    const rule = `Unless it is a sound, export it from a module other than ${project.entries.join(' and ')}, with only numbers as required parameters.`;
    throw new Error(`${name} is not an export that can be shown. ${rule} These are: ${(await list()).join(', ')}.`);
  }
  const known = (item.parameters ?? []).map(parameter => parameter.name).filter(Boolean);
  const unknown = Object.keys(values).find(given => !known.includes(given));
  if (unknown) throw new Error(`${name} has no parameter ${unknown}. It has: ${known.join(', ') || 'none'}.`);

  const [body, sheet] = [height - HEADER, height].map(height => {
    const context = element('canvas', { width, height }).getContext('2d', { willReadFrequently: true })!;
    context.fillStyle = BACKDROP;
    context.fillRect(0, 0, width, height);
    return context;
  });
  try {
    const facts = await item.panel.drawSheet!(await evaluate(project, item, values), request, body);
    // Times are left out, so that the same code gives the same file.
    const steady = Object.entries(facts).filter(([, value]) => !value.endsWith(' ms'));
    sheet.drawImage(body.canvas, 0, HEADER);
    writeText(sheet, [item.label, ...steady.map(fact => fact.join(' '))].join('  ·  '), 0, 3, width);
    return { png: sheet.canvas.toDataURL().split(',')[1], facts };
  } catch (error) {
    throw new Error(describeError(error, project, item));
  }
};
