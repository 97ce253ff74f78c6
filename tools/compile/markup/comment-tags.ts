// The bundler drops comments, so a template that a comment labels is first given a real tag of that name.
// The tag only joins, and is removed again when the template is minified. Installed packages are left alone:
// they write such comments for an editor's colours.

import type { AnyNode } from 'acorn';
import MagicString from 'magic-string';
import { type Plugin, parseSync } from 'vite';
import { childrenOf } from './bundle.ts';
import { LANGUAGE } from './template.ts';

/** These hold a template that cannot take a tag. */
const UNTAGGABLE = /^(TaggedTemplateExpression|ImportExpression|TSLiteralType|TSEnumMember)$/;

const tagLabelled = (code: string, id: string): MagicString => {
  const edited = new MagicString(code);
  const { program, comments } = parseSync(id.replace(/\?.*(?=\.\w+$)|\?.*/, ''), code);
  const labels = new Map(
    comments.flatMap(({ type, value, end }) => {
      const language = type === 'Block' && value.match(LANGUAGE)?.[1];
      return language ? [[end + code.slice(end).search(/\S/), language]] : [];
    }),
  );
  const tags = new Map<string, string>();
  const tagFor = (language: string, texts: string): string => {
    let name = `${language}$0$${texts.length}`;
    while (code.includes(name)) name += '0';
    tags.set(name, texts);
    return name;
  };
  const visit = (node: AnyNode, parent?: AnyNode): void => {
    const language = labels.get(node.start);
    if (language && node.type === 'TemplateLiteral' && !UNTAGGABLE.test(parent!.type))
      edited.appendLeft(node.start, ` ${tagFor(language, '{ raw: parts }')}`);
    if (language && node.type === 'TaggedTemplateExpression' && code.slice(node.start, node.tag.end) === 'String.raw')
      edited.update(node.start, node.tag.end, tagFor(language, 'parts'));
    for (const child of childrenOf(node)) visit(child, node);
  };
  // The two parsers type one tree differently.
  visit(program as unknown as AnyNode);
  for (const [name, texts] of tags)
    edited.append(`\nfunction ${name}(parts, ...values) { return String.raw(${texts}, ...values); }`);
  return edited;
};

export const commentTagsPlugin = (): Plugin => ({
  name: 'pinch3d:comment-tags',
  transform: {
    filter: {
      id: { include: /\.[cm]?[jt]sx?$/, exclude: /\/node_modules\// },
      code: /\/\*\s*(glsl|svg|css|html)\s*\*\//i,
    },
    handler(code, id) {
      const edited = tagLabelled(code, id);
      return { code: edited.toString(), map: edited.generateMap({ hires: true }).toString() };
    },
  },
});
