// Decides whether a build may write its output folder. A file there is ours if the `game.zip` beside it is ours and
// holds the same, or if the project remembers writing it: that covers a zip that was moved away or recompressed.

import { createHash } from 'node:crypto';
import { dirname, isAbsolute, join, relative } from 'node:path';
import type { Bundle } from '../compile/bundled.ts';
import { isModelPage } from '../pack/model-page.ts';
import { readOwnZip } from '../pack/zip.ts';
import { isUsersFault, UserError } from '../shared/errors.ts';
import { liesIn, realPath } from '../shared/paths.ts';
import { checkNotPublic, checkReplaceable, readExisting } from '../shared/replace.ts';
import { shownPath } from '../shared/text.ts';
import { unzip } from '../shared/unzip.ts';
import { writeFiles } from '../shared/write.ts';

type Inputs = Pick<Bundle, 'dir' | 'publicPaths' | 'modules'>;
type Content = string | Uint8Array;

const RECORD = join('.pinch3d', 'written.txt');
const MOST_REMEMBERED = 4000;

/** Refuses a folder that the build reads from. */
export const checkOutFolder = (outDir: string, { dir, publicPaths, modules }: Inputs): void => {
  if (realPath(outDir) === realPath(dir)) {
    throw new UserError(
      'The output folder is the project itself, so the build would overwrite its index.html. Name another.',
    );
  }
  checkNotPublic(outDir, publicPaths);
  if (!liesIn(dir, outDir) || realPath(outDir) === join(realPath(dir), 'dist')) return;
  const files = modules.filter(id => isAbsolute(id) && !id.includes('\0')).map(id => id.replace(/\?.*/, ''));
  const source = files.find(
    file => liesIn(outDir, file) || (liesIn(dirname(file), outDir) && !liesIn(dirname(file), dir)),
  );
  if (source) {
    throw new UserError(
      `Cannot write to ${shownPath(outDir)}, among sources such as ${shownPath(source)}. Write elsewhere.`,
    );
  }
};

const filesIn = (zip: Buffer): [string, Uint8Array][] => {
  try {
    return [...unzip(zip, 'game.zip').files];
  } catch {
    return [];
  }
};

/** Throws unless all of `files` may be written in `outDir`, and remembers them as ours. */
export const claimOutput = (outDir: string, files: Record<string, Content>, { dir, publicPaths }: Inputs): void => {
  const place = relative(realPath(dir), realPath(outDir));
  const stampOf = (name: string, content: Content): string =>
    createHash('sha256').update(`${place}\0${name}\0`).update(content).digest('base64url');
  const remembered = new Set(readExisting(join(dir, RECORD))?.toString().split('\n'));
  const lastZip = readExisting(join(outDir, 'game.zip'));
  const zipped = lastZip && readOwnZip(lastZip);

  const holdsOnlyOurs = (zip: Buffer): boolean => {
    const entries = filesIn(zip);
    return entries.length > 0 && entries.every(entry => remembered.has(stampOf(...entry)));
  };
  const isOurs = (name: string, content: Buffer): boolean =>
    content.equals(Buffer.from(files[name])) ||
    remembered.has(stampOf(name, content)) ||
    (name === 'game.zip' ? !!zipped || holdsOnlyOurs(content) : !!zipped?.get(name)?.equals(content)) ||
    (name === 'index.html' && !zipped && isModelPage(content));
  for (const name of Object.keys(files)) {
    checkNotPublic(join(outDir, name), publicPaths);
    checkReplaceable(join(outDir, name), content => isOurs(name, content));
  }

  // The last zip's files stay on disk when this build no longer has them, and a later build may bring them back.
  for (const [name, content] of [...(zipped ?? []), ...Object.entries(files)]) {
    const stamp = stampOf(name, content);
    remembered.delete(stamp);
    remembered.add(stamp);
  }
  try {
    writeFiles(dir, { [RECORD]: [...remembered].slice(-MOST_REMEMBERED).join('\n') });
  } catch (error) {
    // A project that is read-only still builds, and its zip then vouches for the rest.
    if (!isUsersFault(error)) throw error;
  }
};
