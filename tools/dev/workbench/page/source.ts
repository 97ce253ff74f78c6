// The pane that shows the code behind the view, with one line marked.

import { element } from '../../../shared/dom.ts';

const TOKEN =
  /(?<comment>\/\/.*|^\s*\/?\*.*)|(?<string>'[^']*'|"[^"]*")|(?<number>\b\d[\d.]*\b)|(?<keyword>\b(?:import|export|from|const|let|return|function|if|else|for|of|type)\b)|(?<call>\w+(?=\())|\w+|\s+|./g;
/** A longer line is data, and is shown cut. */
const LONGEST_LINE = 300;

const colour = (line: string): (HTMLElement | string)[] =>
  [...line.slice(0, LONGEST_LINE).matchAll(TOKEN)].map(({ 0: text, groups }) => {
    const className = Object.keys(groups!).find(name => groups![name]);
    return className ? element('span', { className }, text) : text;
  });

export const createSourcePane = (heading: HTMLElement, list: HTMLElement) => {
  let shown: string | undefined;
  return (path: string, text: string, line: number): void => {
    if (text !== shown) list.replaceChildren(...text.split(/\r\n?|\n/).map(each => element('li', {}, ...colour(each))));
    shown = text;
    heading.textContent = `${path}:${line}`;
    list.querySelector('[aria-current]')?.removeAttribute('aria-current');
    const row = list.children[line - 1] as HTMLElement | undefined;
    row?.setAttribute('aria-current', 'true');
    if (row) list.scrollTop = row.offsetTop - row.offsetHeight * 2;
  };
};
