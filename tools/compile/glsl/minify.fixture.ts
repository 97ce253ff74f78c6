// Runs a program with its shaders minified, against a WebGL that only takes notes.

import { minifyTemplates } from '../markup/templates.ts';

export const TAG = 'const glsl = (parts, ...values) => String.raw({ raw: parts }, ...values);';

/** Minifies and runs a program, and gives all that it hands to WebGL. */
export const run = (code: string) => {
  const result = minifyTemplates(TAG + code);
  const sent: string[] = [];
  const record = (_: unknown, text: string) => sent.push(text);
  const document = { body: { textContent: 'float outside;' } };
  new Function('gl', 'document', result.code)({ shaderSource: record, getUniformLocation: record }, document);
  return { ...result, sent };
};

export const program = (source: string) =>
  `gl.shaderSource(0, glsl\`${source}\`); gl.getUniformLocation(0, glsl\`none\`);`;
