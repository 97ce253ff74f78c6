// Removes parentheses that precedence makes needless. The order of operations never changes.

import { closerOf, erase, type Token } from './tokens.ts';

const LEVELS = [
  ',',
  '= += -= *= /= %= <<= >>= &= ^= |=',
  '? :',
  '||',
  '^^',
  '&&',
  '|',
  '^',
  '&',
  '== !=',
  '< > <= >=',
  '<< >>',
  '+ -',
  '* / %',
];
const PRECEDENCE = new Map(LEVELS.flatMap((level, index) => level.split(' ').map(operator => [operator, index])));
const [COMMA, CONDITIONAL, UNARY, POSTFIX] = [0, 2, LEVELS.length, LEVELS.length + 1];

const endsValue = (token: Token | undefined): boolean =>
  !!token && (token.kind === 'symbol' ? /^([)\]]|\+\+|--)$/.test(token.text) : token.text !== 'return');

/** The loosest operator outside any brackets. Undefined if a macro or hole may hide one. */
const loosest = (inner: Token[], isOpaque: (token: Token) => boolean): number | undefined => {
  let level = inner.length === 1 || inner.every(token => token.kind !== 'number') ? POSTFIX : UNARY;
  for (let index = 0; index < inner.length; index++) {
    const token = inner[index];
    if (isOpaque(token) || token.directive) return;
    if (/^[([]$/.test(token.text)) index = closerOf(inner, index);
    else if (token.kind === 'symbol' && token.text !== '.') {
      level = Math.min(level, (endsValue(inner[index - 1]) ? PRECEDENCE.get(token.text) : undefined) ?? UNARY);
    }
    if (index < 0) return;
  }
  return level;
};

export const dropParentheses = (tokens: Token[], macros: Set<string>): void => {
  const isOpaque = (token: Token): boolean => token.kind === 'hole' || macros.has(token.text);
  const live = (from: number, to?: number): Token[] => tokens.slice(from, to).filter(token => token.text);
  for (let open = 0; open < tokens.length; open++) {
    // A macro pastes its arguments into text that is not seen here.
    if (isOpaque(tokens[open]) && tokens[open + 1]?.text === '(') open = Math.max(open, closerOf(tokens, open + 1));
    if (tokens[open].text !== '(' || tokens[open].directive) continue;
    const close = closerOf(tokens, open);
    const before = live(Math.max(0, open - 16), open);
    const [left, right] = [before.at(-1), live(close + 1, close + 17)[0]];
    if (close < 0 || !left || !right || left.directive || right.kind !== 'symbol' || endsValue(left)) continue;
    const inner = live(open + 1, close);
    const level = inner.length ? loosest(inner, isOpaque) : undefined;
    if (level === undefined || level === COMMA) continue;

    const leftLevel = /^([([]|return)$/.test(left.text)
      ? COMMA
      : endsValue(before.at(-2))
        ? PRECEDENCE.get(left.text)
        : UNARY;
    const rightLevel = /^[)\];]$/.test(right.text) ? COMMA : (PRECEDENCE.get(right.text) ?? POSTFIX);
    if (
      leftLevel === undefined ||
      /^[;{}]$/.test(left.text) ||
      (rightLevel === POSTFIX && inner.at(-1)!.kind === 'number')
    )
      continue;
    // Operators group from the left, so an equal one may follow but not precede. `?:` and `=` group the other way.
    if (level > leftLevel && (level > CONDITIONAL ? level >= rightLevel : level > rightLevel))
      erase([tokens[open], tokens[close]]);
  }
};
