// The model sees symbols of seven bits. Each is a character, or a common phrase such as `return `, which is then one
// step to decode and one entry in a history. Symbols that turn up in the same places are neighbours, so that they share
// what their first bits have learned. A symbol's number also gives its part in the syntax.

export const SYMBOL_BITS = 7;
export const SYMBOLS = 1 << SYMBOL_BITS;
/** Marks a symbol that stands for nothing. */
export const UNUSED = '·';
export const COMMA = 4;
export const EQUALS = 27;
export const FIRST_WORD_SYMBOL = 48;
export const FIRST_CAPITAL = 96;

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

const PIECE = /‹([^‹›]+)›|(.)/gs;

/** What each symbol stands for. An alphabet writes a phrase, which is a piece of several characters, as `‹let ›`. */
export const splitAlphabet = (alphabet: string): string[] =>
  Array.from(alphabet.matchAll(PIECE), ([, phrase, character]) => phrase ?? character);

export const joinAlphabet = (pieces: string[]): string =>
  pieces.map(piece => (piece.length > 1 ? `‹${piece}›` : piece)).join('');

/** A rarer phrase does not pay for its place in the decoder. */
const FEWEST_USES = 16;

export interface Cut {
  symbols: Uint8Array;
  /** What each symbol stands for, or nothing if the text does not use it. */
  pieces: string[];
}

const cutInto = (text: string, pieces: string[]): number[] => {
  const longestFirst = pieces.map((_, symbol) => symbol).sort((a, b) => pieces[b].length - pieces[a].length);
  const beginningWith = Array.from({ length: 128 }, (_, code) =>
    longestFirst.filter(symbol => pieces[symbol].charCodeAt(0) === code),
  );
  const symbols: number[] = [];
  for (let at = 0; at < text.length; at += pieces[symbols.at(-1)!].length) {
    symbols.push(beginningWith[text.charCodeAt(at)].find(symbol => text.startsWith(pieces[symbol], at))!);
  }
  return symbols;
};

/** Takes the longest piece that fits, each time. `text` holds only `CHARACTERS`. */
export const cutText = (text: string, alphabet: string): Cut => {
  const all = splitAlphabet(alphabet);
  const keepUsed = (symbols: number[], leastForPhrase: number, leastForCharacter: number): string[] => {
    const uses = new Uint32Array(SYMBOLS);
    for (const symbol of symbols) uses[symbol]++;
    return all.map((piece, at) => (uses[at] >= (piece.length > 1 ? leastForPhrase : leastForCharacter) ? piece : ''));
  };
  const symbols = cutInto(text, keepUsed(cutInto(text, all), FEWEST_USES, 0));
  return { symbols: Uint8Array.from(symbols), pieces: keepUsed(symbols, 1, 1) };
};
