// A function or class gets its `name` from where it stands in the source, and the passes move and rename all that.
// So the names are noted first, and last of all are given back to those that may be asked for theirs.

import { Opaque } from '../syntax/opaque.ts';
import { parseModule } from '../syntax/text.ts';
import {
  contains,
  identifier,
  literal,
  make,
  member,
  type Node,
  nameOf,
  type Program,
  rewrite,
  walk,
} from '../syntax/tree.ts';
import { isMethod } from './functions.ts';
import type { Context } from './pass.ts';

/** Kept on the node, so that it survives a copy. Undefined where a computed key gives the name. */
type Named = Node & { givenName?: string; id?: Node | null };

const hasName = (node: Node): boolean => /^(ArrowFunction|Function|Class)(Expression|Declaration)$/.test(node.type);

const variableName = (node: Node | null | undefined): string => (node?.type === 'Identifier' ? node.name : '');

const isVariableName = (name: string): boolean => {
  try {
    return /^[\w$]+$/.test(name) && !!parseModule(`let ${name}`);
  } catch {
    return false;
  }
};

const nameFromPlace = (node: Node, parent: Node): string | undefined => {
  switch (parent.type) {
    case 'VariableDeclarator':
      return variableName(parent.id);
    case 'AssignmentExpression':
      return /^(&&|\|\||\?\?)?=$/.test(parent.operator) ? variableName(parent.left) : '';
    case 'AssignmentPattern':
      return variableName(parent.left);
    case 'Property':
    case 'PropertyDefinition':
      return parent.value === node && nameOf(parent) !== '__proto__' ? nameOf(parent) : '';
    default:
      return '';
  }
};

export const noteFunctionNames = (program: Program): void => {
  const spelled = new Set(['default']);
  walk(program, node => void (node.type === 'Identifier' && spelled.add(node.name)));
  // The bundler numbers a name that another module has too.
  const unnumbered = (name: string | undefined): string | undefined => {
    const stem = name?.replace(/\$\d+$/, '');
    return spelled.has(stem!) ? stem : name;
  };
  walk(program, (node: Named, parent) => {
    if (hasName(node)) node.givenName = unnumbered(variableName(node.id) || nameFromPlace(node, parent!));
  });
};

/** For a program that is not analysed: the variables that give a function or a class its name. */
export const findNamingVariables = (program: Program): string[] => {
  const names: string[] = [];
  walk(program, (node, parent) => {
    if (hasName(node) && /Declarator|Assignment/.test(parent!.type)) names.push(nameFromPlace(node, parent!)!);
  });
  return names;
};

/** A method's name is its key, which therefore stays. */
export const keepMethodNames = ({ facts }: Context): void => {
  for (const node of facts.named) {
    const parent = facts.index.parents.get(node);
    const site = isMethod(parent) && facts.sites.get(parent!);
    if (site && site.name[0] === '#') throw new Opaque(`the name of ${site.name} may be read`, node);
    if (site) site.kept ??= { cause: "the method's name may be read", node };
  }
};

/** Gives the variables that must keep the names that they now have. */
export const restoreFunctionNames = ({ program, facts }: Context): string[] => {
  const pinned: string[] = [];
  rewrite(program, (node: Named, parent) => {
    const { givenName: name, id } = node;
    if (
      !facts.named.has(node) ||
      name === undefined ||
      (isMethod(parent) && (parent as { value: Node }).value === node)
    )
      return undefined;
    const isCalled = (inner: Node, other: string): boolean => inner.type === 'Identifier' && inner.name === other;
    const isTaken = contains(node, inner => isCalled(inner, name));
    if (id?.type !== 'Identifier') {
      const isStored = parent!.type === 'AssignmentExpression' && parent!.left.type === 'MemberExpression';
      const keepsItsName = !!name && !isStored && nameFromPlace(node, parent!) === name;
      const isRenamed = (/Declarator|Assignment/.test(parent!.type) && !isStored && !keepsItsName) || name[0] === '#';
      // An empty name holds only as an argument or a stored property, since a later edit may open other places.
      if (!isRenamed && nameFromPlace(node, parent!) === name && (name || isStored || 'arguments' in parent!))
        return undefined;
      if (node.type !== 'ArrowFunctionExpression' && !isTaken && isVariableName(name)) {
        pinned.push(name);
        return Object.assign(node, { id: identifier(name) });
      }
      // `{ name: function () {} }.name`
      const key = literal(name);
      const entry = make('Property', { kind: 'init', key, computed: name === '__proto__', value: node });
      return member(make('ObjectExpression', { properties: [entry] }), literal(name));
    }
    if (isTaken) throw new Opaque(`two things are called ${name}`, node);
    pinned.push(name);
    return rewrite(Object.assign(node, { id: identifier(id.name, id) }), inner =>
      isCalled(inner, id.name) ? identifier(name, inner) : undefined,
    );
  });
  return pinned;
};
