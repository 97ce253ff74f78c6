// Finds the named functions and the long templates of one source file, TypeScript or JavaScript.

import ts from 'typescript';

export interface Span {
  start: number;
  end: number;
}

export interface Outline {
  /** Outer ones come before those inside them. */
  functions: (Span & { name: string })[];
  templates: Span[];
}

/** The name under which a node's bytes are listed, if it has one of its own. */
const nameOf = (node: ts.Node, isTopLevel: boolean): string | undefined => {
  if (ts.isConstructorDeclaration(node)) return 'constructor';
  if (ts.isFunctionDeclaration(node) || ts.isClassDeclaration(node)) return node.name?.text ?? 'default';
  if (ts.isMethodDeclaration(node) || ts.isAccessor(node)) return node.name.getText();
  if (ts.isVariableDeclaration(node) || ts.isPropertyAssignment(node) || ts.isPropertyDeclaration(node)) {
    const isFunction = !!node.initializer && ts.isFunctionLike(node.initializer);
    // Models, levels and songs are top-level data, and often the costliest things in a game.
    if (isFunction || (isTopLevel && ts.isVariableDeclaration(node))) return node.name.getText().replace(/\s+/g, ' ');
  }
};

export const outlineSource = (path: string, text: string): Outline => {
  const outline: Outline = { functions: [], templates: [] };
  if (/\.(glsl|vert|frag)$/.test(path)) outline.templates.push({ start: 0, end: text.length });
  if (!/\.[cm]?[jt]sx?$/.test(path)) return outline;
  const file = ts.createSourceFile(path, text, ts.ScriptTarget.Latest, true);
  const visit = (node: ts.Node, outer: string): void => {
    const own = nameOf(node, node.parent?.parent?.parent === file);
    const name = own && outer ? `${outer}.${own}` : (own ?? outer);
    // The first declarator also pays for its `const`.
    const first = ts.isVariableDeclarationList(node.parent) && node.parent.declarations[0] === node;
    if (own) outline.functions.push({ name, start: (first ? node.parent.parent : node).getStart(), end: node.end });
    if (ts.isTemplateLiteral(node)) {
      const whole = ts.isTaggedTemplateExpression(node.parent) ? node.parent : node;
      outline.templates.push({ start: whole.getStart(), end: node.end });
    }
    node.forEachChild(child => visit(child, name));
  };
  file.forEachChild(child => visit(child, ''));
  return outline;
};
