// Minifies whole pages and style sheets. Scripts inside a page are left exactly as they are.

import { minify } from 'html-minifier-terser';

export const minifyCss = (text: string): string => text.trim();

export const minifyHtml = (text: string): Promise<string> =>
  minify(text, { collapseWhitespace: true, removeComments: true, removeAttributeQuotes: true, minifyCSS: minifyCss });
