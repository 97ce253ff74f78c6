// Builds elements. Children that are strings stay text, so nothing from a project is ever read as markup.

export type Child = Node | string | false | undefined;

export const element = <Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] => {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children.filter((child): child is Node | string => !!child));
  return made;
};

/** Rows of a name and a value, for a `<dl>`. */
export const factRows = (facts: Record<string, string>): HTMLElement[] =>
  Object.entries(facts).flatMap(([name, value]) => [element('dt', {}, name), element('dd', {}, value)]);

export const formatCount = (count: number): string => count.toLocaleString('en-US');

/** At most three decimals, and no trailing zeros. */
export const formatNumber = (value: number): string => String(Number(value.toFixed(3)));

export const formatMs = (ms: number): string => `${ms.toFixed(ms < 10 ? 1 : 0)} ms`;
