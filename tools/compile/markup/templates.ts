// Minifies every `glsl`, `svg`, `css` and `html` template of a bundle, and removes the tags that only join.
// It needs the whole program at once, because shader pieces share names. Shaders in ordinary strings become
// templates first.

import remapping from '@jridgewell/remapping';
import type { EncodedSourceMap } from '@jridgewell/trace-mapping';
import type { Node } from 'acorn';
import MagicString from 'magic-string';
import type { Flow } from '../glsl/findings.ts';
import { traceFlow } from '../glsl/flow.ts';
import type { Linking } from '../glsl/link.ts';
import { minifyShaders } from '../glsl/minify.ts';
import { findPlainShaders, writeAsTemplates } from '../glsl/plain.ts';
import { findInspected, WEBGL_TEXT_METHODS } from '../glsl/reach.ts';
import { type Bundle, parseBundle } from './bundle.ts';
import { minifyCssDraft } from './css.ts';
import { minifyHtmlDraft } from './html.ts';
import { reachesPage, shortenIds } from './ids.ts';
import { findObservers } from './observers.ts';
import { minifySvgDraft } from './svg.ts';
import { applyTemplate, findTemplates, HOLE, type Template } from './template.ts';

const excerpt = (code: string, node: Node): string => {
  const text = code.slice(node.start, node.end).replace(/\s+/g, ' ');
  return text.length > 60 ? `${text.slice(0, 57)}...` : text;
};

const describeInspection = (code: string, call: Node): string =>
  `Some templates were not minified, because their text may reach ${excerpt(code, call)}`;

interface Study {
  bundle: Bundle;
  found: Template[];
  flow: Flow;
}

/** Undefined if there is nothing to minify. */
const study = (code: string): Study | undefined => {
  const hasShaders = /\bshaderSource\b/.test(code);
  if (!hasShaders && !/(glsl|svg|css|html)(\$\d+)*\s*(\*\/[\w\s.]*)?`/i.test(code)) return;
  const bundle = parseBundle(code);
  const found = findTemplates(bundle);
  return found.length || hasShaders ? { bundle, found, flow: traceFlow(bundle, WEBGL_TEXT_METHODS) } : undefined;
};

interface Outcome {
  /** One for each thing that kept templates from shrinking. */
  warnings: string[];
  /** Given if the code holds marks, which `linkShaders` must take out. */
  linking?: Linking;
}

const editTemplates = (
  edited: MagicString,
  { bundle, found, flow }: Study,
  markup: string,
  links: boolean,
): Outcome => {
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
  const minified = shaders.length
    ? minifyShaders(bundle, flow, shaders, /<script[^>]*\ssrc\b/i.test(markup), links)
    : undefined;
  if (minified) {
    const { literals, reach } = minified;
    for (const { node, name } of literals) edited.update(node.start, node.end, `"${name}"`);
    if (reach.foreign) warnings.push('Shaders kept their names, because some GLSL may come from outside the bundle.');
    else if (reach.opaque)
      warnings.push('Shaders kept their global names, because some are looked up in a way that cannot be followed.');
  }
  for (const template of found) applyTemplate(template, edited);
  return { warnings, linking: minified?.linking };
};

const mapOf = (edited: MagicString): EncodedSourceMap =>
  edited.generateMap({ hires: 'boundary', source: 'bundle.js' }) as EncodedSourceMap;

/**
 * `markup` is the page that the code runs in, whose styles apply to what the templates make.
 * `links` says that the caller will run `linkShaders`.
 */
export const minifyTemplates = (
  code: string,
  markup = '',
  links = false,
): Outcome & { code: string; map: EncodedSourceMap } => {
  const written = study(code);
  const plain = written && findPlainShaders(written.bundle, written.flow, written.found);
  const labelled = plain?.shaders.length ? writeAsTemplates(code, plain.shaders) : undefined;
  const edited = new MagicString(labelled?.toString() ?? code);
  const current = labelled ? study(edited.original) : written;
  const outcome = current?.found.length ? editTemplates(edited, current, markup, links) : undefined;
  const warnings = [
    ...(plain?.otherUses ?? []).map(
      use => `A shader was not minified, because its text may also be used by ${excerpt(code, use)}`,
    ),
    ...(outcome?.warnings ?? []),
  ];
  const map = labelled ? (remapping([mapOf(edited), mapOf(labelled)], () => null) as EncodedSourceMap) : mapOf(edited);
  return { code: edited.toString(), map, warnings, linking: outcome?.linking };
};
