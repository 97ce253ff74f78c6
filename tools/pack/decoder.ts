// The decoder that ships: model.ts, contexts.ts and coder.ts again, in as few bytes as will still run fast.
// It is written with whole names, which are then replaced by letters. Every variable is a parameter, so nothing leaks,
// and no closure captures one, so engines keep them in registers.

import { COMMA, type Cut, EQUALS, FIRST_CAPITAL, FIRST_WORD_SYMBOL, SYMBOLS } from './alphabet.ts';
import { LEAST_RANGE } from './coder.ts';
import { DEEPEST, HISTORY_LETTERS, listOf, MULTIPLIER, parseSelector, SINGLE_LETTERS } from './contexts.ts';
import { modelConstants, PATIENCE } from './model.ts';
import type { ModelSettings } from './settings.ts';

/** Digits are the 64 characters from this code up. None of them needs an escape in a template literal. */
export const FIRST_DIGIT_CODE = 28;
const END_OF_SELECTOR = 0;
const LIST_COUNT = HISTORY_LETTERS.length + 1;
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
      ...parseSelector(selector).map(({ list, depth }) => depth * LIST_COUNT + list),
      END_OF_SELECTOR,
    ]);

const shortest = (value: number): string => {
  const [mantissa, exponent] = value.toExponential().split('e');
  const digits = mantissa.replace('.', '');
  const [plain, scientific] = [String(value).replace(/^0\./, '.'), `${digits}e${Number(exponent) + 1 - digits.length}`];
  return scientific.length < plain.length ? scientific : plain;
};

const CAPITALS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

const template = (text: string): string => `\`${text.replace(/[\\`]|\$(?=\{)/g, '\\$&')}\``;

/** A symbol that the text never uses is a comma, and a run of those costs deflate little. */
const piecesLiteral = (pieces: string[]): string => {
  const used = pieces.slice(0, pieces.findLastIndex(Boolean) + 1);
  const parts: string[] = [];
  let run: string[] = [];
  const endRun = (): void => {
    const characters = run.filter(Boolean).length;
    if (characters > 1) parts.push(`...${template(run.map(piece => piece || ',').join(''))}`);
    else parts.push(...run.map(piece => piece && template(piece)));
    run = [];
  };
  for (const piece of used) {
    if (piece.length > 1) {
      endRun();
      parts.push(template(piece));
    } else run.push(piece);
  }
  if (!parts.length) return template(run.map(piece => piece || ',').join(''));
  endRun();
  return `[${parts}]`;
};

/** The table of pieces, and how to read it. Capitals in their usual order need no table. */
const spellPieces = (pieces: string[]): [table: string, read: string] => {
  const capitals = pieces.slice(FIRST_CAPITAL);
  const areInOrder = capitals.some(Boolean) && capitals.every((piece, at) => !piece || piece === CAPITALS[at]);
  return areInOrder
    ? [piecesLiteral(pieces.slice(0, FIRST_CAPITAL)), `||String.fromCharCode(SYMBOL-${FIRST_CAPITAL - 65})`]
    : [piecesLiteral(pieces), ''];
};

/** In the order of the parameters. The letters are those that deflate best. */
const LETTERS: Record<string, string> = {
  DIGITS: 'A',
  QUOTES: 'n',
  SYLLABLE: 'C',
  ASSIGNED: 'w',
  INDEX: 'i',
  AT: 't',
  X: 'e',
  KEYS: 'x',
  SYMBOL: 'o',
  BIT: 'f',
  SUM: 'r',
  VALUE: 'a',
  RANGE: 'p',
  NEXT: 'y',
  LEFT: 'c',
  TEXT: 'd',
  PIECES: 'u',
  HASHES: 'l',
  INPUTS: 'm',
  FOLLOWERS: 'h',
  OUTER: 'g',
  LISTS: 's',
  TABLE: '$',
};

const [c, w, p, e, b, f, s, a] = [...HISTORY_LETTERS].map(letter => `LISTS[${listOf(letter)}]`);
const IS_PUNCTUATION = `SYMBOL<${FIRST_WORD_SYMBOL}`;

/** Brings up to date the histories and singles that a selector reads. BIT holds the piece, and X the word before it. */
const updates = (selectors: string[]): string => {
  const read = selectors.join();
  const needed = (...steps: [letters: string, code: string][]): string[] =>
    steps.map(([letters, code]) => ([...letters].some(letter => read.includes(letter)) ? code : ''));
  const all = (...steps: [letters: string, code: string][]): string =>
    needed(...steps)
      .filter(Boolean)
      .join();
  const onClosing = all(['eb', `${b}=${e},${e}=OUTER.pop()||[]`], ['a', `${a}.pop()`]);
  const onOpening = all(['eb', `OUTER.push(${e}),${e}=${b},${b}=${b}.slice(${~DEEPEST})`], ['a', `${a}.push(X)`]);
  const singles = needed(
    ['y', `ASSIGNED=SYMBOL==${EQUALS}?X:ASSIGNED`],
    ['u', `SYLLABLE=${IS_PUNCTUATION}?0:(SYMBOL<${FIRST_CAPITAL})*SYLLABLE*${MULTIPLIER}^BIT.charCodeAt()&31`],
    ['q', 'QUOTES^=SYMBOL>>1==7&&SYMBOL'],
  );
  return all(
    ['c', `${c}.push(SYMBOL)`],
    ['f', `${f}.push(SYMBOL)`],
    ['s', `${s}.push(${IS_PUNCTUATION}?SYMBOL:SYMBOL|31)`],
    ['p', `${IS_PUNCTUATION}&&${p}.push(SYMBOL)`],
    ['way', `X=${w}.pop(),${IS_PUNCTUATION}&&X&&${w}.push(X),${w}.push(${IS_PUNCTUATION}?0:X*${MULTIPLIER}^SYMBOL)`],
    ['a', `SYMBOL==${COMMA}&&${a}.push(${a}.pop()*${MULTIPLIER}^SYMBOL)`],
    ['eba', `SYMBOL<3&&(${onClosing})`],
    ['eb', `${b}.push(SYMBOL)`],
    ['eba', `SYMBOL>>2==2&&(${onOpening})`],
    [SINGLE_LETTERS, `LISTS[0]=[${singles.join().replace(/^,+/, '')},,]`],
  );
};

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
  { symbols, pieces }: Cut,
  form: keyof typeof WRITTEN,
  isScript = false,
): string => {
  const { selectors, mixers } = settings;
  const size = selectors.length;
  const constants = modelConstants(settings, symbols.length);
  const number = (name: keyof typeof constants): string => shortest(constants[name]);
  const keys = ['SYMBOL', ...Array.from({ length: mixers }, (_, at) => `HASHES[${at}]${at ? '' : '+SYMBOL'}`)];
  const eachContext = `for(INDEX=${size};INDEX--;)`;
  const findSet = `AT=X%${number('setCount')}*${constants.setSize}+${number('weightsStart')}`;
  const findSlot = `AT=(HASHES[INDEX]+SYMBOL)%${number('slotCount')}*4`;
  const haste = constants.eagerness ? `*(1+${number('eagerness')}/(${PATIENCE}+(TABLE[AT+${size}]+=SUM*SUM)))` : '';
  const findFollowers = selectors.join().includes('f') ? `${f}=FOLLOWERS[HASHES[${size - 1}]]??=[]` : '';
  const [table, otherwise] = spellPieces(pieces);
  const body = `
    for(;LEFT--;){
      for(AT=0,INDEX=${size};INDEX--;${findFollowers})
        for(HASHES[INDEX]=INDEX*${MULTIPLIER};X=DIGITS.charCodeAt(AT++)&63;)
          HASHES[INDEX]=(HASHES[INDEX]^LISTS[X%${LIST_COUNT}].at(~(X/${LIST_COUNT})))*${MULTIPLIER}>>>2;
      for(SYMBOL=1;SYMBOL<${SYMBOLS};SYMBOL+=SYMBOL+BIT){
        for(SUM=1,INDEX=${size};INDEX--;)
          ${findSlot},
          TABLE[AT]^HASHES[INDEX]>>9&&(TABLE[AT]=HASHES[INDEX]>>9,TABLE[AT+1]=TABLE[AT+2]=TABLE[AT+3]=0),
          INPUTS[INDEX]=TABLE[AT+1]/(${number('stretchPole')}-TABLE[AT+1]*TABLE[AT+1]),
          SUM+=TABLE[AT+3]+INPUTS[INDEX]*${number('startWeight')};
        for(X of KEYS=[${keys}])for(${findSet},INDEX=${size};INDEX--;)SUM+=INPUTS[INDEX]*TABLE[AT+INDEX];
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
          for(X of KEYS)
            for(${findSet},X=SUM/${number('weightSlowness')}${haste},INDEX=${size};INDEX--;)
              TABLE[AT+INDEX]+=INPUTS[INDEX]*X
        }
      }
      ${[`TEXT+=BIT=PIECES[SYMBOL-=${SYMBOLS}]${otherwise}`, updates(selectors)].filter(Boolean)}
    }
    ${isScript ? `(0,eval)(${WRITTEN[form]})` : `document.write(${WRITTEN[form]}),document.close()`}`;
  const starts: Record<string, string> = {
    RANGE: '=1',
    NEXT: `=${selectorDigits(selectors).length}`,
    LEFT: `=${symbols.length}`,
    TEXT: '=``',
    PIECES: '=@',
    HASHES: '=[]',
    INPUTS: '=[]',
    FOLLOWERS: '=[]',
    OUTER: '=[]',
    LISTS: `=[${Array(LIST_COUNT).fill('[]')}]`,
    TABLE: `=new Float32Array(${number('tableSize')})`,
  };
  const parameters = Object.keys(LETTERS)
    .filter(name => new RegExp(`\\b${name}\\b`).test(body))
    .map(name => name + (starts[name] ?? ''));
  const decode = `(${parameters})=>{${body}}`;
  return (isScript ? `(${decode})(` : `setTimeout(${decode},${DELAY_MILLISECONDS},`)
    .replace(/\n */g, '')
    .replace(/\b[A-Z]+\b/g, name => LETTERS[name])
    .replace('@', () => table);
};
