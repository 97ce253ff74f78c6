import { realpathSync } from 'node:fs';
import type { Build, Script } from '../browser/builds.ts';
import { compileProject } from '../compile/project.ts';
import type { Files } from '../shared/unzip.ts';
import { readTuning } from './tuning.ts';

/** The code that goes into the zip, each script in a file of its own, where a stack trace can point into it. */
export const compiledBuild = async (dir: string, allowTypeErrors?: boolean): Promise<Build> => {
  const { page, map } = await compileProject(dir, {
    knobs: readTuning(dir)?.compiler,
    sourceMap: true,
    allowTypeErrors,
  });
  const { doctype, script, slots } = page;
  const markup = slots ? page.markup : `${page.markup}<body>`;
  const places = slots ?? [{ start: 0, end: script.length, at: markup.length, attributes: '', timing: undefined }];
  const files: Files = new Map(Object.entries(page.files));
  const scripts = new Map<string, Script>();
  let html = `\ufeff${doctype}${markup.slice(0, places[0]?.at)}`;
  for (const [index, { start, end, at, attributes, timing }] of places.entries()) {
    const name = `pinch3d-compiled${index || ''}.js`;
    // Blank lines stand for the scripts before, so that one map holds for all.
    const code = script.slice(0, start).replace(/[^\n]/g, '') + script.slice(start, end);
    files.set(name, Buffer.from(code));
    scripts.set(name, { code, map });
    html += `<script src="${name}"${attributes}${timing ? ' defer' : ''}></script>`;
    html += markup.slice(at, places[index + 1]?.at);
  }
  return { files: files.set('index.html', Buffer.from(html)), origin: { projectDir: realpathSync(dir), scripts } };
};
