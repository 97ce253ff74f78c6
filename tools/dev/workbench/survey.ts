// Finds the modules that the workbench may show: every source file in or under a folder that holds one of the page's
// scripts, whether the game imports it yet or not. Tests, settings and links are left out.

import { readdirSync } from 'node:fs';
import { basename, join, posix } from 'node:path';
import { UserError } from '../../shared/errors.ts';
import { readText } from '../../shared/text.ts';
import { EDITABLE } from '../files.ts';
import { type Excerpt, excerptSounds } from './entry-sounds.ts';
import { readModule } from './exports.ts';
import type { Survey } from './protocol.ts';

const SKIPPED = /^(\..*|node_modules|dist|public|tests?|.*\.(test|spec|fixture|config|d)\.\w+)$/;
const SOURCE = /\.m?[jt]s$/;
const MOST_MODULES = 1000;

const listFiles = (root: string, folder: string): string[] =>
  readdirSync(join(root, folder), { withFileTypes: true })
    .filter(entry => !SKIPPED.test(entry.name))
    .flatMap(entry => {
      const path = posix.join(folder, entry.name);
      return entry.isDirectory() ? listFiles(root, path) : entry.isFile() ? [path] : [];
    })
    .sort();

export const listDataFiles = (root: string): string[] => listFiles(root, '.').filter(path => EDITABLE.test(path));

const scriptsOf = (html: string): string[] =>
  [...html.matchAll(/<!--.*?-->|<script\b[^>]*?\ssrc\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s>]*))/gis)]
    .flatMap(match => match.slice(1).filter(Boolean))
    .map(address => posix.join('.', address.replace(/[?#].*/, '').replace(/(%[\da-f]{2})+/gi, decodeURIComponent)));

/** `excerpts` stand in for the page's scripts, by path. */
export const surveyProject = (root: string): { survey: Survey; excerpts: Map<string, Excerpt> } => {
  const markup = readText(join(root, 'index.html'));
  const files = listFiles(root, '.');
  const entries = scriptsOf(markup).filter(path => files.includes(path));
  const folders = entries.length ? entries.map(entry => entry.replace(/[^/]*$/, '')) : ['src/'];
  const paths = files.filter(path => SOURCE.test(path) && folders.some(folder => path.startsWith(folder)));
  if (paths.length > MOST_MODULES) {
    throw new UserError(`The project has ${paths.length} modules, and the workbench reads at most ${MOST_MODULES}.`);
  }
  const readings = paths.map(path => {
    const text = readText(join(root, path));
    return { path, text, ...readModule(path, text) };
  });
  const calls = readings.flatMap(({ layers }) => layers ?? []);
  // `textures(await rasterize(...))` is the surest sign.
  const { names = [], size } = calls.find(call => call.names.includes('rasterize')) ?? calls[0] ?? {};
  const numbers = Object.assign({}, ...readings.map(reading => reading.numbers));
  const helpers = readings
    .flatMap(({ exports }) => exports)
    .flatMap(({ name, returns }) => (returns === 'Sound' || returns === 'Song' ? [name] : []));
  const excerpts = new Map(
    readings
      .filter(({ path }) => entries.includes(path))
      .map(({ path, text }) => [path, excerptSounds(path, text, helpers)]),
  );
  const modules = readings.map(({ path, text, numbers: own, ...reading }) => {
    const { exports, notes } = excerpts.get(path) ?? { ...reading, notes: [] };
    const known = new Map(Object.entries({ ...numbers, ...own }));
    for (const parameter of exports.flatMap(({ parameters }) => parameters ?? []))
      parameter.formula &&= parameter.formula.replace(/[\w$]+/g, name => String(known.get(name) ?? name));
    return { path, text, exports, notes };
  });
  const survey = {
    name: basename(root),
    markup,
    entries,
    modules,
    files: files.filter(path => EDITABLE.test(path)),
    layers: { names, size: (typeof size === 'string' ? numbers[size] : size) ?? 512 },
  };
  return { survey, excerpts };
};
