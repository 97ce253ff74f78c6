// What each built-in function with a model does besides giving its result. One that is missing here has every effect.
// `array` stands for arrays, `numbers` for typed arrays, and `text` for strings and numbers.

/**
 * - `nothing`: only its arguments matter.
 * - `reads` and `changes`: the items of arrays and collections.
 * - `lists`: it reads properties of any name.
 * - `draws`: it changes the browser's state and reads items, but runs none of the program's code.
 */
export type Access = 'nothing' | 'reads' | 'changes' | 'lists' | 'draws';

/** What it does to its arguments: `holds` only stores, compares or calls them. A model may add to this. */
export type Handling = 'holds' | 'converts' | 'opens';

const TYPED = '(Float(32|64)|(Int|Uint)(8|16|32)|Uint8Clamped)Array';
export const TYPED_ARRAY = new RegExp(`^${TYPED}$`);

/** Later additions are missing from some browsers, so a game may test for them. */
export const MATH_FUNCTION =
  /^Math\.(abs|a?(cos|sin|tan)h?|atan2|cbrt|ceil|clz32|exp|expm1|floor|fround|hypot|imul|log(1p|2|10)?|max|min|pow|round|sign|sqrt|trunc)$/;

const VISITS = 'map|filter|forEach|some|every|find(Last)?(Index)?|reduce(Right)?|keys|values|entries';

const TABLE: [RegExp, Access, Handling][] = [
  [MATH_FUNCTION, 'nothing', 'converts'],
  [/^Math\.random$/, 'draws', 'holds'],
  [
    /^(Number|String|String\.fromCharCode|parseInt|parseFloat|isNaN|isFinite|text\.(?!match|replace)\w+)$/,
    'nothing',
    'converts',
  ],
  [/^(Boolean|Number\.is\w+|Object\.is|Array|Array\.of|Array\.isArray|function\.(call|bind))$/, 'nothing', 'holds'],
  [/^(Array\.from|(Weak)?(Map|Set)|Object\.fromEntries|array\.(concat|flat|flatMap))$/, 'reads', 'opens'],
  [new RegExp(`^${TYPED}(\\.from)?$`), 'reads', 'opens'],
  [/^Object\.(keys|values|entries)$/, 'lists', 'opens'],
  [/^\w+\.hasOwnProperty$/, 'lists', 'converts'],
  [new RegExp(`^((array|numbers|map|set)\\.(${VISITS})|(map|set)\\.(get|has)|function\\.apply)$`), 'reads', 'holds'],
  [/^(array|numbers)\.(includes|indexOf|lastIndexOf|toSorted|toReversed)$/, 'reads', 'holds'],
  [/^(array|numbers)\.(at|slice|subarray|join)$/, 'reads', 'converts'],
  [/^(array\.(push|unshift|pop|shift|splice|fill)|(array|numbers)\.(sort|reverse))$/, 'changes', 'holds'],
  [/^(map|set)\.(set|add|delete|clear)$/, 'changes', 'holds'],
  [/^(numbers\.(fill|set)|(array|numbers)\.copyWithin)$/, 'changes', 'converts'],
  [/^webgl\.(readPixels|getBufferSubData)$/, 'changes', 'converts'],
  [/^webgl\.\w+$/, 'draws', 'converts'],
];

const rows = new Map<string, (typeof TABLE)[number] | undefined>();

export const behaviourOf = (name: string): { access: Access; handling: Handling } | undefined => {
  if (!rows.has(name)) {
    rows.set(
      name,
      TABLE.find(([pattern]) => pattern.test(name)),
    );
  }
  const row = rows.get(name);
  return row && { access: row[1], handling: row[2] };
};
