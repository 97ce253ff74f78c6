// The workbench's shortcuts. Up and Down walk the list, and any other key presses the control that names it.

/** The keys that a control keeps for itself while it has the focus. The first match counts. */
const OWN_KEYS: [selector: string, keys: RegExp][] = [
  ['[type=range]', /^Arrow(Left|Right)$/],
  ['[type=checkbox], button:focus-visible', /^ $/],
  ['[type=number]', /^([\d.,e+-]|Arrow.*|End)$/],
  ['#filter', /^(?!Arrow(Up|Down))/],
  ['input, textarea, select', /^/],
];

export const listenForKeys = (list: HTMLElement): void =>
  addEventListener('keydown', event => {
    const target = event.target as HTMLElement;
    if (event.key === 'Escape') return target.blur();
    // Caps Lock makes no difference.
    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    const isOwn = OWN_KEYS.find(([selector]) => target.matches(selector))?.[1].test(key);
    if (isOwn || event.ctrlKey || event.metaKey || event.altKey) return;
    const move = { ArrowUp: -1, ArrowDown: 1 }[key];
    const links = [...list.querySelectorAll('a')];
    const control = move
      ? links[links.findIndex(link => link.ariaCurrent === 'true') + move]
      : [...document.querySelectorAll<HTMLElement>('[data-key]')].find(each => each.dataset.key === key);
    if (control || move) event.preventDefault();
    if (control?.matches('input')) control.focus();
    else control?.click();
  });
