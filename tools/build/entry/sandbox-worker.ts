// Runs in a browser's worker, never in Node. It gives a decoder only what computes, and notes what it leaves behind.

export interface Leftover {
  name: string;
  /** Its value as code, if it is small enough to be given back. */
  value?: string;
  /** Code for an empty value of the same kind. */
  blank: string;
}

export type Answer = { text: string; wasWritten: boolean; leftovers: Leftover[] } | { error: string };

const PURE =
  /^(Object|Function|eval|Math|String|Array|Number|RegExp|JSON|Map|Set|BigInt|TextDecoder|(Ui|I)nt\d+Array|Float\d+Array|atob|unescape|decodeURI\w*|parse(Int|Float)|undefined|NaN|Infinity)$/;
const LONGEST_LEFTOVER = 1000;

const spell = (value: unknown): string | undefined => {
  if (typeof value === 'function' || (Object(value) === value && !Array.isArray(value))) return undefined;
  if (((value as string | unknown[] | null)?.length ?? 0) > LONGEST_LEFTOVER) return undefined;
  if (typeof value === 'string')
    return JSON.stringify(value).replace(
      /[^ -;=-~]/g,
      unit => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
    );
  if (!Array.isArray(value)) return typeof value === 'bigint' ? `${value}n` : String(value);
  const items = value.map(item => (Array.isArray(item) ? undefined : spell(item)));
  return items.includes(undefined) ? undefined : `[${items}]`;
};

/** A decoder that needs anything else, a clock or the page, could give another text when the game is played. */
const keepOnlyPure = (globals: object): void => {
  for (let holder = globals; holder !== Object.prototype; holder = Object.getPrototypeOf(holder)) {
    for (const name of Object.getOwnPropertyNames(holder)) {
      if (!PURE.test(name)) delete (holder as Record<string, unknown>)[name];
    }
  }
  Object.assign(Math, { random: undefined });
};

/** Uses the worker up. `result` is the name of the function that `code` hands its text to. */
export const decode = (code: string, result: string, mostCharacters: number): Answer => {
  const globals = globalThis as unknown as Record<string, unknown>;
  let [given, written]: [unknown, string | undefined] = [undefined, undefined];
  keepOnlyPure(globals);
  globals[result] = (text: unknown) => (given = text);
  globals.document = Object.freeze({ write: (text: string) => void (written = (written ?? '') + text) });
  const before = Object.keys(globals);
  try {
    (globals.eval as (code: string) => void)(code);
    const text = written ?? given;
    if (typeof text !== 'string' || (written !== undefined && given !== undefined))
      return { error: 'it gives no text' };
    if (text.length > mostCharacters) return { error: `it gives more than ${mostCharacters} characters` };
    const leftovers = Object.entries(globals)
      .filter(([name]) => !before.includes(name))
      .map(([name, value]) => ({ name, value: spell(value), blank: typeof value === 'string' ? '""' : '[]' }));
    return { text, wasWritten: written !== undefined, leftovers };
  } catch (error) {
    return { error: `it failed with "${String((error as Error)?.message).slice(0, 200)}"` };
  }
};
