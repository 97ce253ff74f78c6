// Minifies every `glsl`, `svg`, `css` and `html` template of a bundle, and removes the tags that only join.
// It needs the whole program at once, because shader pieces share names.

import type { Node } from 'acorn';
import MagicString, { type SourceMap } from 'magic-string';
import { traceFlow } from '../glsl/flow.ts';
import { minifyShaders } from '../glsl/minify.ts';
import { findInspected, WEBGL_TEXT_METHODS } from '../glsl/reach.ts';
import { parseBundle } from './bundle.ts';
import { minifyCssDraft } from './css.ts';
import { minifyHtmlDraft } from './html.ts';
import { reachesPage, shortenIds } from './ids.ts';
import { findObservers } from './observers.ts';
import { minifySvgDraft } from './svg.ts';
import { applyTemplate, findTemplates, HOLE } from './template.ts';

const excerpt = (code: string, node: Node): string => {
  const text = code.slice(node.start, node.end).replace(/\s+/g, ' ');
  return text.length > 60 ? `${text.slice(0, 57)}...` : text;
};

const describeInspection = (code: string, call: Node | undefined): string =>
  call
    ? `Some templates were not minified, because their text may reach ${excerpt(code, call)}`
    : 'Templates were not minified, because the program is too tangled to follow its strings.';

/** Returns a warning for each thing that kept templates from shrinking. */
const editTemplates = (edited: MagicString, markup: string): string[] => {
  const bundle = parseBundle(edited.original);
  const found = findTemplates(bundle);
  if (!found.length) return [];
  const flow = traceFlow(bundle, WEBGL_TEXT_METHODS);
  const inspected = findInspected(flow, found);
  const warnings = [...new Set(inspected.values())].map(call => describeInspection(bundle.code, call));
  const templates = found.filter(template => !inspected.has(template));
  const pictures = templates.filter(template => template.language === 'svg');
  const observers = findObservers(markup, bundle, flow);
  const isInPage = reachesPage(flow, pictures);
  for (const template of templates) {
    if (template.language === 'glsl') continue;
    if (template.language === 'svg') minifySvgDraft(template, observers, isInPage);
    if (template.language === 'html') minifyHtmlDraft(template, observers);
    if (template.language === 'css') minifyCssDraft(template, 'piece');
    // A hole in a comment is still evaluated, so such a template stays whole.
    if ([...template.holes.keys()].some(index => template.output[index] !== HOLE))
      template.output = template.text.split('');
  }
  if (!isInPage) shortenIds(flow, pictures);
  const shaders = templates.filter(template => template.language === 'glsl');
  if (shaders.length) {
    const { literals, reach } = minifyShaders(bundle, flow, shaders);
    for (const { node, name } of literals) edited.update(node.start, node.end, `"${name}"`);
    if (reach.foreign) warnings.push('Shaders kept their names, because some GLSL may come from outside the bundle.');
    else if (reach.opaque)
      warnings.push('Shaders kept their global names, because some are looked up in a way that cannot be followed.');
  }
  for (const template of found) applyTemplate(template, edited);
  return warnings;
};

/** `markup` is the page that the code runs in, whose styles apply to what the templates make. */
export const minifyTemplates = (code: string, markup = ''): { code: string; map: SourceMap; warnings: string[] } => {
  const edited = new MagicString(code);
  const warnings = /(glsl|svg|css|html)(\$\d+)*\s*(\*\/[\w\s.]*)?`/i.test(code) ? editTemplates(edited, markup) : [];
  return { code: edited.toString(), map: edited.generateMap({ hires: 'boundary', source: 'bundle.js' }), warnings };
};
