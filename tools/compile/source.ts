// The project as its author wrote it: bundled, and nothing else. This is what a zip is compared with.

import type { EncodedSourceMap } from '@jridgewell/trace-mapping';
import { bundleProject, findProject } from './bundle.ts';
import { splitPage } from './html.ts';

export interface SourcePage {
  /** The whole site, `index.html` included. The script is a module, so serve it over HTTP. */
  files: Record<string, Uint8Array>;
  /** The markup alone, as in a `Page`. */
  markup: string;
  /** The game as an ES module. It is also in `files`, under `scriptName`. */
  script: string;
  scriptName: string;
  /** From `script` to absolute source paths. */
  map: EncodedSourceMap;
}

export const bundleSource = async (dir: string): Promise<SourcePage> => {
  const bundle = await bundleProject(findProject(dir), false);
  const { markup, classicScripts, files } = splitPage(bundle);
  const script = classicScripts.map(({ code }) => code).join('\n;') || bundle.code;
  const scriptName = 'pinch3d-source.js';
  const tag = `<script ${classicScripts.length ? '' : 'type="module" '}src="${scriptName}"></script>`;
  const page = Buffer.from(`<!doctype html><meta charset="utf-8">${markup}${tag}`);
  const site = { ...files, 'index.html': page, [scriptName]: Buffer.from(script) };
  return { files: site, markup, script, scriptName, map: bundle.map };
};
