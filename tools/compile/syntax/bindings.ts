// Where each variable is declared, read and written. In a normalised tree no two variables share a name,
// so a name is all it takes to find one, and code can move without being captured by another scope.

import {
  type Func,
  isFunction,
  type Node,
  type Of,
  type Program,
  referencesOf,
  targetsOf,
  UNIQUE_MARK,
  walk,
} from './tree.ts';

export interface Binding {
  /** The function whose calls each get their own copy. */
  owner: Func | Program;
  /** A declarator, or the function, class or catch clause that introduces the name. */
  declaration: Node;
  reads: Of<'Identifier'>[];
  /** Assignments after the declaration. */
  writes: Of<'Identifier'>[];
  /**
   * No pass may touch it: it may be used before its declaration has run, or by code that cannot be followed. That counts
   * as one more read and write.
   */
  isEarly: boolean;
}

export interface Index {
  /** A name that is missing is a global. */
  bindings: Map<string, Binding>;
  parents: Map<Node, Node | undefined>;
  /** The variables and properties that are being assigned or deleted. */
  targets: Set<Node>;
}

let serial = 0;

export const sourceName = (name: string): string => name.split(UNIQUE_MARK)[0];

export const uniqueName = (name: string): string => `${sourceName(name)}${UNIQUE_MARK}${serial++}`;

/** Names start from the same number in each build, so that nothing can depend on the builds before it. */
export const restartNames = (): void => {
  serial = 0;
};

const declaredBy = (node: Node): Of<'Identifier'>[] => {
  if (isFunction(node)) return [node.id ?? null, ...node.params].flatMap(targetsOf);
  if (node.type === 'VariableDeclarator' || node.type === 'ClassExpression') return targetsOf(node.id ?? null);
  return node.type === 'CatchClause' ? targetsOf(node.param ?? null) : [];
};

export const indexProgram = (program: Program, early: ReadonlySet<string> = new Set()): Index => {
  const bindings = new Map<string, Binding>();
  const parents: Index['parents'] = new Map();
  const declaring = new Set<Node>();
  const targets = new Set<Node>();
  const onlyWritten = new Set<Node>();
  const uses: Of<'Identifier'>[] = [];
  walk(program, (node, parent) => {
    parents.set(node, parent);
    if (node.type === 'Identifier') return void (declaring.has(node) || uses.push(node));
    for (const id of declaredBy(node)) {
      let owner: Node = node;
      while (!isFunction(owner) && owner.type !== 'Program') owner = parents.get(owner)!;
      declaring.add(id);
      const isEarly = early.has(id.name);
      bindings.set(id.name, {
        owner,
        declaration: node,
        reads: isEarly ? [id] : [],
        writes: isEarly ? [id] : [],
        isEarly,
      });
    }
    if (node.type === 'UpdateExpression' || (node.type === 'UnaryExpression' && node.operator === 'delete')) {
      for (const target of referencesOf(node.argument)) targets.add(target);
    }
    if (node.type === 'AssignmentExpression' || node.type === 'ForInStatement' || node.type === 'ForOfStatement') {
      for (const id of referencesOf(node.left)) {
        targets.add(id);
        if (node.type !== 'AssignmentExpression' || node.operator === '=') onlyWritten.add(id);
      }
    }
  });
  for (const id of uses) {
    const binding = bindings.get(id.name);
    if (targets.has(id)) binding?.writes.push(id);
    if (!onlyWritten.has(id)) binding?.reads.push(id);
  }
  return { bindings, parents, targets };
};

/** The node itself, then each node around it. */
export function* ancestry({ parents }: Index, node: Node | undefined): Generator<Node> {
  for (; node; node = parents.get(node)) yield node;
}

/** A variable that holds one value for all its life. */
export const isFixed = ({ bindings }: Index, node: Node | null | undefined): node is Of<'Identifier'> =>
  node?.type === 'Identifier' && bindings.get(node.name)?.writes.length === 0;

/** Declared by a statement of the program itself, so it exists once and all code can see it. */
export const isTopLevel = ({ bindings, parents }: Index, name: string): boolean => {
  const declaration = bindings.get(name)?.declaration;
  return declaration?.type === 'VariableDeclarator' && parents.get(parents.get(declaration)!)?.type === 'Program';
};

/** The innermost function, class body or program around a node. */
export const homeOf = ({ parents }: Index, node: Node): Node | undefined => {
  let outer = parents.get(node);
  while (outer && !isFunction(outer) && outer.type !== 'ClassBody' && outer.type !== 'Program') {
    outer = parents.get(outer);
  }
  return outer;
};

/** Mends the index for a node that has been dropped. */
export const forgetReads = ({ bindings }: Index, root: Node): void =>
  walk(root, node => {
    const binding = node.type === 'Identifier' && bindings.get(node.name);
    if (binding && !binding.isEarly) binding.reads = binding.reads.filter(read => read !== node);
  });

/** Mends the index for a node, or a copy of one, that now stands in `parent`. */
export const noteCopy = (index: Index, root: Node, parent: Node): void =>
  walk(
    root,
    (node, outer) => {
      if (node.type === 'Identifier' && !index.parents.has(node)) index.bindings.get(node.name)?.reads.push(node);
      index.parents.set(node, outer);
    },
    parent,
  );
