// A file's source, with the bytes of each line beside it. The syntax colours go line by line, and are only a guide.

import { element } from '../../shared/dom.ts';
import { withHeat } from './marks.ts';
import type { Choice } from './treemap.ts';

/** Bytes at which a line is reddest. */
const HOTTEST = 45;
const KINDS = ['comment', 'string', 'keyword', 'number'];
const SYNTAX =
  /(\/\/.*|\/\*.*?(?:\*\/|$)|^\s*\*.*)|('[^']*'|"[^"]*")|\b(import|export|from|const|let|var|function|class|new|return|if|else|for|of|while|await|async|type|interface|this)\b|\b(\d[\d._]*)/g;

const highlight = (text: string): HTMLElement => {
  const code = element('code');
  let shown = 0;
  for (const match of text.matchAll(SYNTAX)) {
    const kind = KINDS.find((_, index) => match[index + 1]);
    code.append(text.slice(shown, match.index), element('span', { className: kind }, match[0]));
    shown = match.index + match[0].length;
  }
  code.append(text.slice(shown));
  return code;
};

export const drawSource = ({ part, cost }: Choice): HTMLElement => {
  const lines = part.source!.split('\n').map((text, index) => {
    const bytes = part.lines![index];
    const figure = element('b', {}, bytes ? Math.max(bytes, 0.1).toFixed(bytes < 1 ? 1 : 0) : '');
    const line = element(
      'div',
      { className: bytes ? 'line' : 'line free' },
      figure,
      element('i', {}, `${index + 1}`),
      highlight(text),
    );
    line.classList.toggle('open', !!cost && index + 1 >= cost.line && index < cost.lastLine);
    return withHeat(line, bytes / HOTTEST);
  });
  return element('div', { className: 'source' }, ...lines);
};
