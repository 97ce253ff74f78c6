// The decoder that ships: model.ts, contexts.ts and coder.ts again, in as few bytes as will still run fast.
// It is written with whole names, which are then replaced by letters. Every variable is a parameter, so nothing leaks,
// and no closure captures one, so engines keep them in registers. A history is a linked list of [value, older].

import { FIRST_WORD_SYMBOL, SYMBOLS, UNUSED } from './alphabet.ts';
import { LEAST_RANGE } from './coder.ts';
import { HISTORY_LETTERS, MULTIPLIER, parseSelector } from './contexts.ts';
import { modelConstants, PARTIAL_STRIDE, WEIGHT_BITS } from './model.ts';
import type { ModelSettings } from './settings.ts';

/** Digits are the 64 characters from this code up. None of them needs an escape in a template literal. */
export const FIRST_DIGIT_CODE = 28;
const END_OF_SELECTOR = 0;
/** Long enough for the browser to paint the waiting page. */
const DELAY_MILLISECONDS = 99;

/** A digit's character has the digit in its low six bits. */
export const spellDigits = (digits: number[]): string =>
  Buffer.from(digits.map(digit => (digit < FIRST_DIGIT_CODE ? digit + 64 : digit))).toString('latin1');

/** The selectors go in front of the coded text, where a digit costs exactly six bits. */
export const selectorDigits = (selectors: string[]): number[] =>
  selectors
    .toReversed()
    .flatMap(selector => [
      ...parseSelector(selector).map(({ history, depth }) => depth * 8 + (history || 8)),
      END_OF_SELECTOR,
    ]);

const shortest = (value: number): string => {
  const [mantissa, exponent] = value.toExponential().split('e');
  const digits = mantissa.replace('.', '');
  const [plain, scientific] = [String(value).replace(/^0\./, '.'), `${digits}e${Number(exponent) + 1 - digits.length}`];
  return scientific.length < plain.length ? scientific : plain;
};

/** A symbol that the text never uses repeats its neighbour, which deflate gets for less. */
const alphabetLiteral = (alphabet: string, text: string): string => {
  const used = [...alphabet].map(character => (text.includes(character) ? character : UNUSED)).join('');
  const filled = used.replace(/·+$/, '').replaceAll(UNUSED, ',');
  return `\`${filled.replace(/[\\`]|\$(?=\{)/g, '\\$&')}\``;
};

/** In the order of the parameters. The letters are those that deflate best. */
const LETTERS: Record<string, string> = {
  DIGITS: 'n',
  CHARACTERS: 'i',
  WORD: 'h',
  WORDS: 'C',
  PUNCTUATION: 's',
  ENCLOSING: 'u',
  COLLAPSED: 'p',
  QUOTES: 'y',
  SHAPE: 'T',
  INDEX: 'g',
  AT: 'o',
  X: 'a',
  SYMBOL: 'e',
  BIT: 'r',
  SUM: 'f',
  VALUE: 'w',
  RANGE: 'd',
  NEXT: 'c',
  LEFT: 'l',
  TEXT: 't',
  HASHES: 'z',
  INPUTS: 'L',
  FOLLOWERS: 'F',
  TABLE: 'm',
};

/** Each history: how it is read, and how it is kept up to date. One that no selector reads is left out. */
const histories = (followKey: string): Record<string, [read: string, update: string]> => ({
  c: ['CHARACTERS', 'CHARACTERS=[SYMBOL,CHARACTERS]'],
  f: [`FOLLOWERS[${followKey}]`, `FOLLOWERS[${followKey}]=[SYMBOL,FOLLOWERS[${followKey}]]`],
  s: ['SHAPE', `SHAPE=[SYMBOL<${FIRST_WORD_SYMBOL}?SYMBOL:SYMBOL|31,SHAPE]`],
  p: ['PUNCTUATION', `PUNCTUATION=SYMBOL<${FIRST_WORD_SYMBOL}?[SYMBOL,PUNCTUATION]:PUNCTUATION`],
  w: ['[WORD,WORDS]', `WORD=SYMBOL<${FIRST_WORD_SYMBOL}?(WORDS=WORD?[WORD,WORDS]:WORDS,0):WORD*${MULTIPLIER}^SYMBOL`],
  q: ['[QUOTES]', 'QUOTES^=SYMBOL>>1==7&&SYMBOL'],
  e: ['ENCLOSING', BRACKETS],
  b: ['COLLAPSED', BRACKETS],
});

const BRACKETS =
  'SYMBOL<3&&(COLLAPSED=ENCLOSING,ENCLOSING=ENCLOSING?.[2]),COLLAPSED=[SYMBOL,COLLAPSED,ENCLOSING],' +
  'ENCLOSING=SYMBOL>>2==2?COLLAPSED:ENCLOSING';

/** What the decoder writes: its text as it is, unescaped, or unescaped and read in the page's own encoding. */
const WRITTEN = {
  plain: 'TEXT',
  escaped: 'unescape(TEXT)',
  undeclared: 'new TextDecoder(document.charset).decode(new TextEncoder().encode(unescape(TEXT)))',
};

/**
 * A call that lacks only its last argument, the digits, and its closing bracket. It writes a page after a moment, or if
 * the text `isScript` evaluates it at once.
 */
export const decoderText = (
  settings: ModelSettings,
  text: string,
  form: keyof typeof WRITTEN,
  isScript = false,
): string => {
  const { selectors, mixers } = settings;
  const constants = modelConstants(settings, text.length);
  const number = (name: keyof typeof constants): string => shortest(constants[name]);
  const used = Object.entries(histories(`HASHES[${selectors.length - 1}]`)).filter(([letter]) =>
    selectors.join().includes(letter),
  );
  const reads = [...HISTORY_LETTERS].map(letter => Object.fromEntries(used)[letter]?.[0] ?? '');
  const updates = new Set(used.map(([, [, update]]) => update));
  const sets = Array.from(
    { length: mixers },
    (_, at) => `,HASHES[${at}]${at ? '' : `+SYMBOL*${shortest(PARTIAL_STRIDE)}`}`,
  );
  const eachContext = `for(INDEX=${selectors.length};INDEX--;)`;
  const eachWeight = `for(X of[SYMBOL*${MULTIPLIER}${sets.join('')}])${eachContext}`;
  const weight = `TABLE[${number('weightsStart')}+(X+INDEX<<${32 - WEIGHT_BITS}>>>${32 - WEIGHT_BITS})]`;
  const findSlot = `AT=HASHES[INDEX]+SYMBOL<<${32 - constants.slotBits}>>>${30 - constants.slotBits}`;
  const body = `
    for(;LEFT--;){
      AT=0;
      ${eachContext}
        for(BIT=[${reads}],HASHES[INDEX]=INDEX*${MULTIPLIER};
            SYMBOL=DIGITS.charCodeAt(AT++)&63;
            HASHES[INDEX]=(HASHES[INDEX]^X?.[0])*${MULTIPLIER})
          for(X=BIT[SYMBOL&7];SYMBOL>8;SYMBOL-=8)X=X?.[1];
      for(SYMBOL=1;SYMBOL<${SYMBOLS};SYMBOL+=SYMBOL+BIT){
        SUM=1;
        ${eachContext}
          ${findSlot},
          TABLE[AT]-(HASHES[INDEX]>>9)&&(TABLE[AT]=HASHES[INDEX]>>9,TABLE[AT+1]=TABLE[AT+2]=TABLE[AT+3]=0),
          INPUTS[INDEX]=TABLE[AT+1]/(${number('stretchPole')}-TABLE[AT+1]*TABLE[AT+1]),
          SUM+=TABLE[AT+3];
        ${eachWeight}SUM+=INPUTS[INDEX]*(${weight}+${number('startWeight')});
        ${eachContext}SUM*=SUM;
        for(;RANGE<${shortest(LEAST_RANGE)};RANGE*=64)VALUE=VALUE*64|DIGITS.charCodeAt(NEXT++)&63;
        AT=(RANGE-2)/++SUM|1;
        BIT=VALUE<AT;
        SUM=AT/RANGE-BIT;
        RANGE=BIT?AT:(VALUE-=AT,RANGE-AT);
        if(SUM*SUM>${number('closeEnough')}){
          ${eachContext}
            ${findSlot},
            TABLE[AT+1]+=(.5-BIT-TABLE[AT+1])/
              (TABLE[AT+2]=TABLE[AT+2]*(${number('memory')}-SUM*SUM/${number('surprise')})+${number('countStep')}),
            TABLE[AT+3]+=SUM/${number('biasSlowness')};
          ${eachWeight}${weight}+=INPUTS[INDEX]*(SUM/${number('weightSlowness')})
        }
      }
      TEXT+=@[SYMBOL-=${SYMBOLS}],${[...updates]}
    }
    ${isScript ? `(0,eval)(${WRITTEN[form]})` : `document.write(${WRITTEN[form]}),document.close()`}`;
  const starts: Record<string, string> = {
    RANGE: '=1',
    NEXT: `=${selectorDigits(selectors).length}`,
    LEFT: `=${text.length}`,
    TEXT: '=``',
    HASHES: '=[]',
    INPUTS: '=[]',
    FOLLOWERS: '=[]',
    TABLE: `=new Float32Array(${number('tableSize')})`,
  };
  const parameters = Object.keys(LETTERS)
    .filter(name => new RegExp(`\\b${name}\\b`).test(body))
    .map(name => name + (starts[name] ?? ''));
  const decode = `(${parameters})=>{${body}}`;
  return (isScript ? `(${decode})(` : `setTimeout(${decode},${DELAY_MILLISECONDS},`)
    .replace(/\n */g, '')
    .replace(/\b[A-Z]+\b/g, name => LETTERS[name])
    .replace('@', () => alphabetLiteral(settings.alphabet, text));
};
