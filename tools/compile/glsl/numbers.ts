// Writes each number in the fewest characters that give the same 32-bit value.

import { closerOf, erase, type Token } from './tokens.ts';

const FLOAT = /^((\d+\.\d*|\.\d+)(e[+-]?\d+)?|\d+e[+-]?\d+)f?$/i;

export const shortFloat = (text: string): string => {
  const value = Number.parseFloat(text);
  // Drivers differ on numbers too large or too small for a float.
  if (value && !(value > 1e-37 && value < 1e38)) return text;
  let digits = 1;
  while (Math.fround(Number(value.toPrecision(digits))) !== Math.fround(value)) digits++;
  const rounded = Number(value.toPrecision(digits));
  const [mantissa, exponent] = rounded.toExponential().split('e');
  const figures = mantissa.replace('.', '');
  const scientific = `${figures}e${Number(exponent) - figures.length + 1}`;
  const plain = String(rounded).replace(/^0\./, '.').replace(/^\d+$/, '$&.');
  return !plain.includes('e') && plain.length <= scientific.length ? plain : scientific;
};

/** A constructor converts its arguments, so `vec3(1., 1., 1.)` can be `vec3(1)`. */
const shortenConstructor = (tokens: Token[], index: number): void => {
  const close = closerOf(tokens, index + 1);
  const args: Token[][] = [[]];
  for (let at = index + 2; at < close; at++) {
    const end = /^[([]$/.test(tokens[at].text) ? closerOf(tokens, at) : at;
    if (end < 0) return;
    if (tokens[at].text === ',') args.push([]);
    else args.at(-1)!.push(...tokens.slice(at, end + 1));
    at = end;
  }
  const spellings = args.map(arg => arg.map(token => token.text).join(''));
  args.forEach((arg, position) => {
    // Even a low-precision integer holds up to 255. There is no integer -0.
    const whole = /^(-?[1-9]\d*|0)\.$/.test(spellings[position]) && Math.abs(Number(spellings[position])) < 256;
    if (whole) arg.at(-1)!.text = arg.at(-1)!.text.slice(0, -1);
  });
  const repeats = /^-?[\d.]+$/.test(spellings[0]) && spellings.every(spelling => spelling === spellings[0]);
  if (repeats && tokens[index].text === `vec${args.length}`) erase(tokens.slice(index + 2 + args[0].length, close));
};

/** `float(2)` is `2.`. */
const dropConversion = (tokens: Token[], index: number): void => {
  const [type, open, number, close, next] = tokens.slice(index, index + 5);
  if (type.text !== 'float' || type.glued || open?.text !== '(' || close?.text !== ')' || next?.kind !== 'symbol')
    return;
  if (/^[1-9]\d{0,5}$|^0$/.test(number.text)) number.text += '.';
  if (FLOAT.test(number.text)) erase([type, open, close]);
};

export const shortenNumbers = (tokens: Token[]): void => {
  tokens.forEach((_, index) => dropConversion(tokens, index));
  for (const token of tokens)
    if (token.kind === 'number' && !token.glued && FLOAT.test(token.text)) token.text = shortFloat(token.text);
  tokens.forEach((token, index) => {
    if (/^(vec[234]|mat[234](x[234])?)$/.test(token.text) && !token.glued && tokens[index + 1]?.text === '(')
      shortenConstructor(tokens, index);
  });
};
