// What the names in one module stand for, read from its syntax tree: an export of the engine, a constant, or something
// that the module changes as it runs.

import { analyze, type Reference, type Variable } from 'eslint-scope';
import type { ESTree } from 'vite';

type Node = ESTree.Node;

export interface Bindings {
  /** Every node outside types, outer ones first. */
  nodes: Node[];
  parentOf: (node: Node) => Node | undefined;
  variableOf: (node: Node) => Variable | undefined;
  /** The uses, inside a node, of names that are declared outside it. */
  freeNames: (node: Node) => Node[];
  /** The engine's name for what an expression refers to, however it was imported. */
  engineName: (node: Node) => string | undefined;
}

const TYPES = /^(typeAnnotation|typeArguments|typeParameters|returnType|parent)$/;
const CHANGING_METHODS = /^(push|pop|shift|unshift|splice|sort|reverse|fill|copyWithin|set|add|delete|clear)$/;

const childKeys = (node: object): string[] =>
  /^TS(Interface|TypeAlias)/.test((node as Node).type) ? [] : Object.keys(node).filter(key => !TYPES.test(key));

export const contains = (outer: Node, inner: Node): boolean => outer.start <= inner.start && inner.end <= outer.end;

export const isFunction = (node: Node): node is ESTree.Function | ESTree.ArrowFunctionExpression =>
  /^(Arrow)?Function(Expression|Declaration)$/.test(node.type);

/** The name after a dot, or of a property or an import. */
export const spelling = (node: Node): string | undefined => (node.type === 'Identifier' ? node.name : undefined);

/** The declarator, function or import specifier that makes a variable. */
export const definitionOf = (variable: Variable | undefined): Node | undefined => variable?.defs[0]?.node as Node;

/** `program` must have been parsed with ranges. */
export const readBindings = (program: ESTree.Program): Bindings => {
  const parents = new Map<Node, Node | undefined>();
  const walk = (node: Node, parent?: Node): void => {
    parents.set(node, parent);
    for (const child of childKeys(node).flatMap(key => Reflect.get(node, key))) if (child?.type) walk(child, node);
  };
  walk(program);
  const { scopes } = analyze(program as never, { ecmaVersion: 2025, sourceType: 'module', fallback: childKeys });
  const references = new Map<Node, Reference>(
    scopes.flatMap(scope => scope.references.map(reference => [reference.identifier as Node, reference] as const)),
  );
  const variableOf = (node: Node): Variable | undefined => references.get(node)?.resolved ?? undefined;

  const importOf = (node: Node): Node | undefined => {
    const specifier = definitionOf(variableOf(node));
    const statement = specifier && parents.get(specifier);
    return statement?.type === 'ImportDeclaration' && statement.source.value === 'pinch3d' ? specifier : undefined;
  };
  const isEngine = (node: Node | null): boolean => !!node && importOf(node)?.type === 'ImportNamespaceSpecifier';
  const engineName = (node: Node): string | undefined => {
    if (node.type === 'MemberExpression')
      return isEngine(node.object) && !node.computed ? spelling(node.property) : undefined;
    const specifier = importOf(node);
    if (specifier) return specifier.type === 'ImportSpecifier' ? spelling(specifier.imported) : '*';
    const variable = variableOf(node);
    const definition = definitionOf(variable);
    if (definition?.type !== 'VariableDeclarator' || !isEngine(definition.init)) return;
    const property = parents.get(variable!.identifiers[0] as Node);
    return property?.type === 'Property' ? spelling(property.key) : '*';
  };

  return {
    nodes: [...parents.keys()],
    parentOf: node => parents.get(node),
    variableOf,
    engineName,
    freeNames: node =>
      [...references.keys()].filter(name => {
        const declared = variableOf(name)?.identifiers[0] as Node | undefined;
        return contains(node, name) && !(declared && contains(node, declared));
      }),
  };
};

/** Whether the module assigns to a variable or to anything in it, or calls a method that alters it. */
export const isChanged = ({ parentOf }: Bindings, variable: Variable): boolean =>
  variable.references.some(reference => {
    if (reference.isWrite()) return !reference.init;
    let use = reference.identifier as Node;
    let parent = parentOf(use)!;
    while ((parent.type === 'MemberExpression' && parent.object === use) || parent.type.startsWith('TS'))
      [use, parent] = [parent, parentOf(parent)!];
    if (parent.type === 'AssignmentExpression') return parent.left === use;
    if (parent.type === 'UnaryExpression') return parent.operator === 'delete';
    if (parent.type !== 'CallExpression') return parent.type === 'UpdateExpression';
    const method = (parent.callee.type === 'MemberExpression' && spelling(parent.callee.property)) || '';
    return parent.callee === use ? CHANGING_METHODS.test(method) : method === 'assign' && parent.arguments[0] === use;
  });
