// Key events as a US keyboard sends them, with the legacy `keyCode` and `which` that small games still read.
// They type nothing into text fields.

const NAMED_KEYS: Record<string, [key: string, keyCode: number]> = {
  Backspace: ['Backspace', 8],
  Tab: ['Tab', 9],
  Enter: ['Enter', 13],
  Shift: ['Shift', 16],
  Control: ['Control', 17],
  Alt: ['Alt', 18],
  Escape: ['Escape', 27],
  Space: [' ', 32],
  ArrowLeft: ['ArrowLeft', 37],
  ArrowUp: ['ArrowUp', 38],
  ArrowRight: ['ArrowRight', 39],
  ArrowDown: ['ArrowDown', 40],
  Delete: ['Delete', 46],
  Meta: ['Meta', 91],
  Semicolon: [';', 186],
  Equal: ['=', 187],
  Comma: [',', 188],
  Minus: ['-', 189],
  Period: ['.', 190],
  Slash: ['/', 191],
  Backquote: ['`', 192],
  BracketLeft: ['[', 219],
  Backslash: ['\\', 220],
  BracketRight: [']', 221],
  Quote: ["'", 222],
};

const describeKey = (code: string, shifted: boolean): [string, number] => {
  const character = /^(?:Key|Digit|Numpad)(.)$/.exec(code)?.[1];
  if (character) return [shifted ? character : character.toLowerCase(), character.charCodeAt(0)];
  return NAMED_KEYS[code] ?? NAMED_KEYS[code.replace(/Left|Right/, '')] ?? [code, 0];
};

export interface Keyboard {
  /** Returns false if the game prevented the default action. */
  send: (type: 'keydown' | 'keyup', code: string, key?: string) => boolean;
  modifiers: () => EventModifierInit;
  releaseAll: () => void;
}

export const createKeyboard = (): Keyboard => {
  const held = new Set<string>();
  const isHeld = (name: string): boolean => held.has(`${name}Left`) || held.has(`${name}Right`);
  const modifiers = (): EventModifierInit => ({
    shiftKey: isHeld('Shift'),
    ctrlKey: isHeld('Control'),
    altKey: isHeld('Alt'),
    metaKey: isHeld('Meta'),
  });
  const send: Keyboard['send'] = (type, code, givenKey) => {
    const repeat = type === 'keydown' && held.has(code);
    if (type === 'keydown') held.add(code);
    else held.delete(code);
    const [usualKey, keyCode] = describeKey(code, isHeld('Shift'));
    const key = givenKey ?? usualKey;
    const target = document.activeElement ?? document.documentElement;
    const dispatch = (name: string, which: number): boolean => {
      const init = { bubbles: true, cancelable: true, view: window, code, key, repeat, ...modifiers() };
      const event = new KeyboardEvent(name, init);
      Object.defineProperties(event, { keyCode: { value: which }, which: { value: which } });
      return target.dispatchEvent(event);
    };
    if (!dispatch(type, keyCode)) return false;
    if (target instanceof HTMLButtonElement && code === (type === 'keydown' ? 'Enter' : 'Space')) {
      target.click();
      return false;
    }
    const types = type === 'keydown' && (key.length === 1 || key === 'Enter');
    return !types || dispatch('keypress', key === 'Enter' ? 13 : key.charCodeAt(0));
  };
  return { send, modifiers, releaseAll: () => held.clear() };
};
