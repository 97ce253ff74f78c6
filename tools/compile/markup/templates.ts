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
import { shortenIds } from './ids.ts';
import { minifySvgDraft } from './svg.ts';
import { applyTemplate, findTemplates, HOLE } from './template.ts';

const MINIFIERS = { svg: minifySvgDraft, css: minifyCssDraft, html: minifyHtmlDraft };

const excerpt = (code: string, node: Node): string => {
  const text = code.slice(node.start, node.end).replace(/\s+/g, ' ');
  return text.length > 60 ? `${text.slice(0, 57)}...` : text;
};

const describeInspection = (code: string, call: Node | undefined): string =>
  call
    ? `Some templates were not minified, because their text may reach ${excerpt(code, call)}`
    : 'Templates were not minified, because the program is too tangled to follow its strings.';

/** Returns a warning for each thing that kept templates from shrinking. */
const editTemplates = (edited: MagicString): string[] => {
  const bundle = parseBundle(edited.original);
  const found = findTemplates(bundle);
  if (!found.length) return [];
  const flow = traceFlow(bundle, WEBGL_TEXT_METHODS);
  const inspected = findInspected(flow, found);
  const warnings = [...new Set(inspected.values())].map(call => describeInspection(bundle.code, call));
  const templates = found.filter(template => !inspected.has(template));
  for (const template of templates) {
    if (template.language === 'glsl') continue;
    MINIFIERS[template.language](template);
    // A hole in a comment is still evaluated, so such a template stays whole.
    if ([...template.holes.keys()].some(index => template.output[index] !== HOLE))
      template.output = template.text.split('');
  }
  shortenIds(
    flow,
    templates.filter(template => template.language === 'svg'),
  );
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

export const minifyTemplates = (code: string): { code: string; map: SourceMap; warnings: string[] } => {
  const edited = new MagicString(code);
  const warnings = /(glsl|svg|css|html)(\$\d+)?\s*(\*\/[\w\s.]*)?`/i.test(code) ? editTemplates(edited) : [];
  return { code: edited.toString(), map: edited.generateMap({ hires: 'boundary', source: 'bundle.js' }), warnings };
};
