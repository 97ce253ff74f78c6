// The decoder that ships: model.ts, contexts.ts and coder.ts again, in as few bytes as will still run fast.
// It is written with whole names, which are then replaced by letters. Every variable is a parameter, so nothing leaks,
// and no closure captures one, so engines keep them in registers. A history is a linked list of [value, older].

import { FIRST_WORD_SYMBOL, SYMBOLS, UNUSED } from './alphabet.ts';
import { LEAST_RANGE, ODDS_FLOOR } from './coder.ts';
import { MULTIPLIER, parseSelector } from './contexts.ts';
import { slotBits } from './model.ts';
import type { ModelSettings } from './settings.ts';

/** Digits are the 64 characters from this code up. None of them needs an escape in a template literal. */
export const FIRST_DIGIT_CODE = 28;
const NEXT_SELECTOR = 63;
/** Long enough for the browser to paint the waiting page. */
const DELAY_MILLISECONDS = 99;

/** A digit's character has the digit in its low six bits. */
export const spellDigits = (digits: number[]): string =>
  Buffer.from(digits.map(digit => (digit < FIRST_DIGIT_CODE ? digit + 64 : digit))).toString('latin1');

/** The selectors go in front of the coded text, where a digit costs exactly six bits. */
export const selectorDigits = (selectors: string[]): number[] =>
  selectors.flatMap(selector => [
    NEXT_SELECTOR,
    ...parseSelector(selector).map(({ history, depth }) => depth * 8 + history),
  ]);

const shortest = (value: number): string =>
  [String(value).replace(/^0\./, '.'), value.toExponential().replace('+', '')].sort((a, b) => a.length - b.length)[0];

/** A symbol that the text never uses repeats its neighbour, which deflate gets for less. */
const alphabetLiteral = (alphabet: string, text: string): string => {
  const used = [...alphabet].map(character => (text.includes(character) ? character : UNUSED)).join('');
  const filled = used.replace(/·+$/, '').replaceAll(UNUSED, ',');
  return `\`${filled.replace(/[\\`]|\$(?=\{)/g, '\\$&')}\``;
};

const NAMES =
  'DIGITS TEXT TABLE WEIGHTS FOLLOWERS HASHES INPUTS LEFT NEXT RANGE VALUE INDEX AT DIGIT HASH HISTORIES ENTRY ' +
  'CHARACTERS WORD WORDS PUNCTUATION ENCLOSING COLLAPSED QUOTES SHAPE SYMBOL BIT CHOSEN LOGIT SLOT';
const LETTERS = 'abcdefghijklmnopqrstuvwxyzABCD';

/** A call that lacks only its last argument, the digits, and its closing bracket. */
export const decoderText = (settings: ModelSettings, text: string, escaped: boolean): string => {
  const number = (name: keyof ModelSettings['parameters']): string => shortest(settings.parameters[name]);
  const selectorsEnd = selectorDigits(settings.selectors).length;
  const bits = slotBits(text.length);
  const eachContext = `for(INDEX=${settings.selectors.length};INDEX--;)`;
  const findSlot = `SLOT=HASHES[INDEX]+SYMBOL<<${32 - bits}>>>${30 - bits}`;
  const mixers = Array.from({ length: settings.mixers }, (_, index) => `,HASHES[${index + 1}]`).join('');
  const source = `
    setTimeout((${NAMES.replaceAll(' ', ',')})=>{
      TABLE=new Float32Array(${2 ** (bits + 2)});
      for(WEIGHTS=[],FOLLOWERS=[],INPUTS=[],TEXT="",RANGE=1,NEXT=${selectorsEnd},LEFT=${text.length};LEFT--;){
        for(HASHES=[],INDEX=AT=0;AT<${selectorsEnd};HASHES[INDEX-1]=HASH*=${MULTIPLIER})
          if(DIGIT=DIGITS.charCodeAt(AT++)&63,DIGIT>62)
            HISTORIES=[CHARACTERS,[WORD,WORDS],PUNCTUATION,ENCLOSING,COLLAPSED,[QUOTES],FOLLOWERS[HASHES[0]],SHAPE],
            HASH=++INDEX;
          else{
            for(ENTRY=HISTORIES[DIGIT&7];DIGIT>7;DIGIT-=8)ENTRY=ENTRY?.[1];
            HASH^=ENTRY?.[0]
          }
        for(SYMBOL=1;SYMBOL<${SYMBOLS};SYMBOL+=SYMBOL+BIT){
          CHOSEN=[SYMBOL${mixers}].map(SYMBOL=>WEIGHTS[SYMBOL]??=[]);
          LOGIT=0;
          ${eachContext}
            for(ENTRY of(
              ${findSlot},
              TABLE[SLOT]-(HASH=HASHES[INDEX]>>9)&&TABLE.set([HASH,0,0,0],SLOT),
              HASH=TABLE[SLOT+1],
              INPUTS[INDEX]=HASH/(${number('stretchPole')}-HASH*HASH)+HASH*${number('stretchSlope')},
              LOGIT+=TABLE[SLOT+3],CHOSEN
            ))LOGIT+=INPUTS[INDEX]*(ENTRY[INDEX]??=${number('startWeight')});
          LOGIT=1-LOGIT/256;
          for(INDEX=8;INDEX--;)LOGIT*=LOGIT;
          for(;RANGE<${LEAST_RANGE};RANGE*=64)VALUE=VALUE*64|DIGITS.charCodeAt(NEXT++)&63;
          AT=RANGE/(${ODDS_FLOOR}+LOGIT)|1;
          BIT=VALUE<AT;
          LOGIT=BIT-AT/RANGE;
          RANGE=BIT?AT:(VALUE-=AT,RANGE-AT);
          if(LOGIT*LOGIT>${number('closeEnough')})${eachContext}
            for(ENTRY of(
              ${findSlot},
              TABLE[SLOT+1]+=(BIT-.5-TABLE[SLOT+1])/
                (TABLE[SLOT+2]=TABLE[SLOT+2]*(${number('memory')}-LOGIT*LOGIT/${number('surprise')})+${number('countStep')}),
              TABLE[SLOT+3]+=LOGIT/${number('biasSlowness')},CHOSEN
            ))ENTRY[INDEX]+=INPUTS[INDEX]*LOGIT/${number('weightSlowness')}
        }
        TEXT+=@[SYMBOL-=${SYMBOLS}];
        CHARACTERS=[SYMBOL,CHARACTERS];
        FOLLOWERS[HASHES[0]]=[SYMBOL,FOLLOWERS[HASHES[0]]];
        SHAPE=[SYMBOL<${FIRST_WORD_SYMBOL}?SYMBOL:SYMBOL|31,SHAPE];
        WORD=SYMBOL<${FIRST_WORD_SYMBOL}?(PUNCTUATION=[SYMBOL,PUNCTUATION],WORDS=WORD?[WORD,WORDS]:WORDS,0):WORD*${MULTIPLIER}^SYMBOL;
        if(SYMBOL>>1==7)QUOTES^=SYMBOL;
        if(SYMBOL<3)COLLAPSED=ENCLOSING,ENCLOSING=ENCLOSING?.[2];
        COLLAPSED=[SYMBOL,COLLAPSED,ENCLOSING];
        if(SYMBOL>>2==2)ENCLOSING=COLLAPSED
      }
      document.write(${escaped ? 'unescape(TEXT)' : 'TEXT'});document.close()
    },${DELAY_MILLISECONDS},`;
  const names = NAMES.split(' ');
  return source
    .replace(/\n */g, '')
    .replace(/[A-Z]{2,}/g, name => LETTERS[names.indexOf(name)])
    .replace('@', () => alphabetLiteral(settings.alphabet, text));
};
