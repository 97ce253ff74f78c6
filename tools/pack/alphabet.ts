// The model sees symbols of seven bits, not characters. Characters that turn up in the same places get neighbouring
// symbols, so that they share what their first bits have learned. A symbol's number also gives its part in the syntax.

export const SYMBOL_BITS = 7;
export const SYMBOLS = 1 << SYMBOL_BITS;
/** Marks a symbol that stands for nothing. */
export const UNUSED = '·';
export const FIRST_WORD_SYMBOL = 48;

export const closesBracket = (symbol: number): boolean => symbol < 3;
export const opensBracket = (symbol: number): boolean => symbol >> 2 === 2;
export const isQuote = (symbol: number): boolean => symbol >> 1 === 7;
export const isWordPart = (symbol: number): boolean => symbol >= FIRST_WORD_SYMBOL;

/** What every alphabet holds, once each. */
export const CHARACTERS = `\t\n${String.fromCharCode(...Array.from({ length: 95 }, (_, index) => 32 + index))}`;

export interface Spelled {
  /** The text in `CHARACTERS` alone. If it differs from the original, `unescape` gives that back. */
  text: string;
  /** Where each UTF-16 unit of the original begins in `text`, with one more entry for the end. */
  offsets: Uint32Array;
}

const FOREIGN = /[^\t\n -~]/;

export const spell = (original: string): Spelled => {
  const escaping = FOREIGN.test(original);
  const offsets = new Uint32Array(original.length + 1);
  const units = original.split('').map((unit, index) => {
    const looksEscaped = unit === '%' && /^([\dA-Fa-f]{2}|u[\dA-Fa-f]{4})/.test(original.slice(index + 1, index + 6));
    const spelled = escaping && (looksEscaped || FOREIGN.test(unit)) ? escape(unit) : unit;
    offsets[index + 1] = offsets[index] + spelled.length;
    return spelled;
  });
  return { text: units.join(''), offsets };
};

export const toSymbols = (text: string, alphabet: string): Uint8Array => {
  const symbolOf = new Uint8Array(128);
  for (const character of CHARACTERS) symbolOf[character.charCodeAt(0)] = alphabet.indexOf(character);
  return Uint8Array.from(Buffer.from(text, 'latin1'), code => symbolOf[code]);
};
