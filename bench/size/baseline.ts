// What entrants use today: Vite, Terser with every non-DOM property mangled, Roadroller at level 2, and zopfli.
// To be fair to it, it gets our own minifiers for GLSL, SVG, CSS and HTML, our zip writer, and no development checks.

import { Packer } from 'roadroller';
import { minify } from 'terser';
import { bundleProject } from '../../tools/compile/bundle.ts';
import { splitPage } from '../../tools/compile/html.ts';
import { minifyHtml } from '../../tools/compile/markup/page.ts';
import { minifyTemplates } from '../../tools/compile/markup/templates.ts';
import { encodePage, plainPage } from '../../tools/pack/plain-page.ts';
import { needsModule } from '../../tools/pack/script-kind.ts';
import { writeZip } from '../../tools/pack/zip.ts';
import { zopfli } from '../../tools/pack/zopfli.ts';
import type { Page } from '../../tools/shared/page.ts';

const ZOPFLI_PASSES = 100;
/** Bytes of script. */
const PLAIN_MAY_WIN = 12_000;

export const minifyAsEntrants = async (code: string): Promise<string> => {
  const { code: script = '' } = await minify(code, {
    module: true,
    ecma: 2020,
    compress: { passes: 3 },
    mangle: { properties: true },
    format: { comments: false },
  });
  // Roadroller ends in `eval`, which cannot wait at the top level.
  return needsModule(script) ? `(async()=>{${script}})()` : script;
};

export const baselinePage = async (dir: string): Promise<Page> => {
  const bundle = await bundleProject(dir, true);
  const { markup, files } = splitPage(bundle);
  return {
    markup: minifyHtml(markup, bundle.code),
    script: await minifyAsEntrants(minifyTemplates(bundle.code).code),
    files,
  };
};

/** Roadroller, or plain zopfli where that is smaller, as an entrant would choose. */
export const roadroll = async ({ markup, script, files }: Page) => {
  const zipped = async (code: string, method: string) => {
    const html = encodePage(plainPage({ markup, script: code }).text);
    const entries = [];
    for (const [name, content] of Object.entries({ 'index.html': html, ...files })) {
      entries.push({ name, content, deflated: await zopfli(content, ZOPFLI_PASSES) });
    }
    return { html, zip: writeZip(entries), method };
  };
  const packer = new Packer([{ data: script, type: 'js', action: 'eval' }], {});
  await packer.optimize(2);
  const { firstLine, secondLine } = packer.makeDecoder();
  const rolled = await zipped(firstLine + secondLine, 'roadroller');
  const plain = script.length < PLAIN_MAY_WIN ? await zipped(script, 'deflate') : rolled;
  return plain.zip.length < rolled.zip.length ? plain : rolled;
};
