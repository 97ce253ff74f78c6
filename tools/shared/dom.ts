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
