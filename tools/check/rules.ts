// The competition's rules, judged from a zip's files and from what a run did.

import { type Position, tokenizer } from 'acorn';
import type { Build } from '../browser/builds.ts';
import { placeIn } from '../browser/locate.ts';
import type { Incident } from '../browser/protocol.ts';
import type { Unzipped } from '../shared/unzip.ts';
import { type Finding, failure, warning } from './findings.ts';
import { isBlank, type Run } from './run.ts';

export const MOST_ZIP_BYTES = 13312;
/** Less than this is often a HUD over a canvas that failed to draw. */
const LITTLE_DRAWN = 0.02;
const CLEARS = 'localStorage.clear() erases the saves of every game on the site. Remove your own keys instead.';
const COMMON_WORDS =
  /^(best|current|data|game|has|hi|high|js13k|last|level|max|music|my|player|save|saved|score|settings|sound|state|top|user)$/i;

export const judgeZip = (bytes: number, { files, unreadable }: Omit<Unzipped, 'streams'>): Finding[] => {
  const findings = unreadable.map(reason => failure('zip', `${reason}. Zip it with plain Deflate.`));
  if (bytes > MOST_ZIP_BYTES) {
    const [size, over] = [bytes, bytes - MOST_ZIP_BYTES].map(count => count.toLocaleString('en-US'));
    findings.push(failure('size', `It is ${size} bytes, which is ${over} over. \`pinch3d size\` shows what to cut.`));
  }
  if (!files.has('index.html') && !unreadable.some(reason => reason.startsWith('"index.html"'))) {
    const near = [...files.keys()].find(path => /(^|\/)index\.html?$/i.test(path));
    const hint = near ? ` It has ${JSON.stringify(near)}: zip the folder's contents, and mind the spelling.` : '';
    findings.push(failure('zip', `There is no index.html at its root.${hint}`));
  }
  return findings;
};

/** Tokens, so that a comment or a string does not count. */
const findClear = (code: string): Position | undefined => {
  if (!/\bclear\b/.test(code) || !/\blocalStorage\b/.test(code)) return undefined;
  const tokens = [...tokenizer(code, { ecmaVersion: 'latest', locations: true })];
  const words = tokens.map(({ start, end }) => code.slice(start, end));
  return tokens[words.findIndex((word, index) => word === 'localStorage' && words[index + 2] === 'clear')]?.loc?.start;
};

/** Finds a `localStorage.clear()` that is written out, even where no run reaches it. */
export const judgeCode = (build: Build): Finding[] => {
  for (const [name, { code = '' }] of build.origin?.scripts ?? []) {
    const found = findClear(code);
    if (found)
      return [failure('storage', CLEARS, { source: placeIn(build, name, found.line, found.column + 1)?.text })];
  }
  const others = [...build.files].filter(
    ([name]) => /\.(html?|m?js)$/i.test(name) && !build.origin?.scripts.get(name)?.code,
  );
  const isWritten = others.some(([, content]) => Buffer.from(content).includes('localStorage.clear()'));
  return isWritten ? [failure('storage', CLEARS)] : [];
};

/** Whether a key names its game: it holds the page's title, or starts with an uncommon word and a separator. */
export const isPrefixed = (key: string, title: string): boolean => {
  const letters = (text: string): string => text.toLowerCase().replace(/[^\p{L}\d]/gu, '');
  if (letters(title).length > 2 && letters(key).includes(letters(title))) return true;
  const words = key.split(/[-:./_ ]+/).filter(Boolean);
  return words.slice(0, -1).some(word => word.length > 2 && !COMMON_WORDS.test(word));
};

export const judgeIncident = ({ kind, message, tick }: Incident, source: string | undefined): Finding => {
  const more = { tick, source };
  if (kind === 'request') return failure('requests', `Blocked: ${message}`, more);
  if (kind === 'link') return warning('requests', `Input opened another site, which was blocked: ${message}`, more);
  if (kind === 'clear') return failure('storage', CLEARS, more);
  return (kind === 'error' ? failure : warning)('errors', message, more);
};

const judgeBlank = ({ shots, takesInput, incidents }: Run): Finding => {
  const blank = `The page is one colour at ticks ${shots.map(shot => shot.tick).join(', ')}.`;
  const hasCause = incidents.some(({ kind }) => kind === 'error' || kind === 'warning');
  if (!takesInput || hasCause) return failure('picture', blank);
  const advice =
    'It may be waiting for input that this run did not give. To check further, play a recording with --replay.';
  return warning('picture', `${blank} ${advice}`);
};

/** `sourceOf` names the line that an incident came from, if it can. */
export const judgeRun = (run: Run, sourceOf?: (incident: Incident) => string | undefined): Finding[] => {
  const findings = run.incidents.map(incident => judgeIncident(incident, sourceOf?.(incident)));
  if (run.lost) return [...findings, failure('browser', run.lost)];
  for (const key of run.storageKeys) {
    if (isPrefixed(key, run.title)) continue;
    const fix = `Games share one localStorage, so write ${JSON.stringify(`your-game:${key}`)}.`;
    findings.push(warning('storage', `The key ${JSON.stringify(key)} has no prefix. ${fix}`));
  }
  if (run.shots.every(isBlank)) findings.push(judgeBlank(run));
  else if (run.shots.at(-1)!.tick === run.tick && run.shots.every(({ drawn }) => drawn < LITTLE_DRAWN)) {
    findings.push(warning('picture', 'Over 98% of each screenshot is one colour. Does the canvas draw?'));
  }
  return findings;
};

/** The competition serves its games, so a fault that the `served` run lacks is only a warning. */
export const excuseFromDisk = (finding: Finding, served: Finding[]): Finding => {
  const { rule, level, message } = finding;
  const mayBeExcused = level === 'failure' && (rule === 'errors' || rule === 'picture' || rule === 'browser');
  if (!mayBeExcused || served.some(other => other.message === message)) return finding;
  return { ...finding, level: 'warning', message: `Only from file://, and not when served: ${message}` };
};
