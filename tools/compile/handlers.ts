// The handlers, such as `onclick="start()"`, that a game may make of its strings as it runs.

const OPENING = String.raw`(?<![\w$.-])on[a-z]{3,}\s*=\s*`;
/** A handler that ends within its string. */
const WHOLE = new RegExp(
  String.raw`${OPENING}\\?("[^"]*"|'[^']*'|[^\s"'>]+[\s>])|"javascript:[^"]*"|'javascript:[^']*'`,
  'gi',
);
/** One that goes on in another string. */
const BEGUN = new RegExp(`(?:${OPENING}|javascript:)(.*)`, 'is');
/** What follows this is a value or a property, and no part of a global's name. */
const AWAITS_VALUE = /[\w$\]]\s*([([][^)\];]*(?<![\w$])|\.|[-+]?=[\s'"]*)$/;
const MAKES_MARKUP =
  /\b((inn|out)erHTML|insertAdjacentHTML|write(ln)?|setAttribute\w*|DOMParser|createContextualFragment|srcdoc)\b/;
/** The name of a handler, or the start of one, as a string or as the key of a string. */
const NAMES_HANDLER = /[\s"'`]on([a-z]{3,})?["'`]|\bon[a-z]{3,}\s*:\s*["'`]/;
/** A word that is a whole string, or that touches punctuation as a name in code does. */
const CODE_WORD = /^\s*[\w$]+\s*$|[\w$]+(?=\s*[(=[);]|[.,](\S|$)|\+\+|--)|(?<=[(=[!;]\s*)[\w$]+/g;

export interface Handlers {
  /** Text that holds every word which they may say. */
  code: string;
  /** One is put together so that it could say any name. */
  isUnknown: boolean;
}

/** `strings` are those of the program, whose text is `code`, and the texts of the data that it may load. */
export const findHandlers = (strings: string[], code: string): Handlers => {
  const whole = strings.flatMap(text => (/<script/i.test(text) ? text : (text.match(WHOLE) ?? [])));
  const begun = strings.flatMap(text => text.replace(WHOLE, '').match(BEGUN)?.[1] ?? []);
  const makesMarkup = MAKES_MARKUP.test(code);
  // A whole handler may still be a template, with a part to replace.
  const isPutTogether =
    begun.length || (makesMarkup && NAMES_HANDLER.test(code)) || (whole.length && /\breplace/.test(code));
  const pieces = isPutTogether ? strings.flatMap(text => text.match(CODE_WORD) ?? []) : [];
  return {
    code: [...whole, ...begun, ...pieces].join('\n'),
    isUnknown: begun.some(text => !AWAITS_VALUE.test(text)),
  };
};
