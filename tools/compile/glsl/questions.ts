// A name that is the test of `?:` asks whether the shaders need that variable. If they do not it becomes empty, and the
// JavaScript that would have filled the variable is then dropped with the branch.

import type { Bundle } from '../markup/bundle.ts';
import type { Template } from '../markup/template.ts';
import type { Piece } from './tokens.ts';

export const findQuestions = ({ nodes, plainTags }: Bundle, templates: Template[]): Template[] => {
  const tests = new Set(
    nodes.flatMap(node => {
      const test = node.type === 'ConditionalExpression' && node.test;
      return test && test.type === 'TaggedTemplateExpression' && plainTags.has(test) ? test.quasi : [];
    }),
  );
  return templates.filter(({ literal, text }) => tests.has(literal) && /^\w+$/.test(text));
};

/** `pieces` are all the GLSL that there is, less what nothing reads. */
export const answerQuestions = (questions: Template[], pieces: Piece[], isPinned: (name: string) => boolean): void => {
  const words = new Set(pieces.flatMap(({ tokens }) => tokens.map(token => token.original)));
  for (const { text, output } of questions) if (!words.has(text) && !isPinned(text)) output.fill('');
};
