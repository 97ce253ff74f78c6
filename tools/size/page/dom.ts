// The one way that the report makes elements. Strings become text nodes, so source text can never become markup.

export const element = (tag: string, className = '', ...children: (Node | string)[]): HTMLElement => {
  const made = Object.assign(document.createElement(tag), { className });
  for (const child of children) made.append(child);
  return made;
};

/** `heat` runs from 0 to 1. */
export const withHeat = (target: HTMLElement, heat: number): HTMLElement => {
  target.style.setProperty('--heat', Math.min(1, heat).toFixed(3));
  return target;
};

export const whole = (bytes: number): string => Math.round(bytes).toLocaleString('en-US');
