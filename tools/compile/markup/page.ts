// Minifies whole pages and style sheets. Scripts inside a page are left exactly as they are.

import { minify } from 'html-minifier-terser';
import { transform } from 'lightningcss';
import { minifyCssDraft } from './css.ts';
import { createDraft } from './template.ts';

const strip = (text: string): string => {
  const draft = createDraft(text);
  minifyCssDraft(draft);
  return draft.output.join('').trim();
};

/** A browser skips the parts of a sheet that it cannot read, so such a sheet is only stripped, never refused. */
export const minifyCss = (text: string): string => {
  const source = text.replace(/^\uFEFF/, '');
  // A script can read a custom property's value, which Lightning CSS would respell.
  if (/--[\w-]+\s*:/.test(source)) return strip(source);
  try {
    return transform({ filename: 'style.css', code: Buffer.from(source), minify: true }).code.toString();
  } catch {
    return strip(source);
  }
};

const minifyStyle = (text: string, kind?: string): string => {
  if (kind === 'media') return text;
  return kind === 'inline' ? strip(text).replace(/;$/, '') : minifyCss(text).replace(/<\/(?=style)/gi, '<\\/');
};

export const minifyHtml = async (text: string): Promise<string> => {
  const styles = text.match(/<style[\s\S]*?<\/style|style\s*=\s*("[^"]*"|'[^']*'|\S*)/gi)?.join('') ?? '';
  // White space can show where the page's own styles keep it, or set blocks side by side.
  const hasWords = /\S\s+\S/.test(text.replace(/<(style|script|title)[\s\S]*?<\/\1>|<[^>]*>/gi, ''));
  const keepsSpaces = hasWords && /white-space(-collapse)?\s*:\s*(pre|break)/i.test(styles);
  try {
    const minified = await minify(text, {
      caseSensitive: true,
      collapseBooleanAttributes: true,
      collapseWhitespace: !keepsSpaces,
      conservativeCollapse: /display\s*:\s*inline/i.test(styles),
      keepClosingSlash: /<(svg|math)\b/i.test(text),
      minifyCSS: minifyStyle,
      removeAttributeQuotes: true,
      removeComments: true,
      removeScriptTypeAttributes: true,
      removeStyleLinkTypeAttributes: true,
    });
    // A parser puts what follows these end tags into the body all the same.
    return minified.replace(/(<\/(body|html)>)+$/i, '').trim();
  } catch {
    // Browsers read markup that this parser refuses, such as a bare `<` in text.
    return text;
  }
};
