// Gives every variable a name of its own, and notes what a plain `let` cannot say about it: how it was declared, and
// who can reach it by its name in the source.

import type { Reference, Scope, Variable } from 'eslint-scope';
import { sourceName, uniqueName } from './bindings.ts';
import { Opaque } from './opaque.ts';
import { isDirectEval, isSloppy, seal } from './realms.ts';
import { FIXED_GLOBALS, isClassic, splitScripts } from './scripts.ts';
import { findScopes } from './text.ts';
import {
  contains,
  type Func,
  isFunction,
  type Node,
  type Of,
  type Program,
  referencesOf,
  type Statement,
  statementsOf,
  walk,
} from './tree.ts';

/** An implicit global is one that sloppy code makes by assigning to it. */
export type Kind = 'let' | 'const' | 'var' | 'function' | 'implicit';

/** All by unique name. */
export interface Variables {
  kinds: Map<string, Kind>;
  /** The globals of classic scripts, by their names in the source. */
  globals: Map<string, string>;
  /** For each direct `eval`, the variables in its sight, by their names in the source. */
  visible: Map<Node, Map<string, string>>;
  /** Code that the analysis cannot follow may read and write these, so they keep their names and their kinds. */
  open: Set<string>;
  /** Globals that may not exist yet where they are used: implicit ones, and those that an earlier script mentions. */
  late: Set<string>;
  /** Implicit globals that an element of the page may be named after. */
  mayBeElements: Set<string>;
  /** Constants that are assigned, which has to fail as it did. */
  assignedConstants: Set<string>;
}

/** What is left to do to the tree. */
export interface Hoisting {
  /** The names to declare at the top of each body, or of the script that each boundary ends. */
  hoisted: Map<Node, string[]>;
  /** The declarations of those names, which become assignments. */
  lifted: Set<Node>;
}

/** Whether the browser or the markup may provide a global of this name. */
export interface Givens {
  isStandard: (name: string) => boolean;
  mayBeElement: (name: string) => boolean;
}

const kindOf = ({ defs }: Variable): Kind => {
  const [{ type, parent }] = defs;
  if (type === 'Variable' && parent.kind !== 'var') return parent.kind as Kind;
  if (type === 'ClassName' || type === 'CatchClause') return 'let';
  return type === 'FunctionName' && defs.length === 1 ? 'function' : 'var';
};

const isLexical = ({ type, parent }: Variable['defs'][number]): boolean =>
  type === 'ClassName' || (type === 'Variable' && parent.kind !== 'var');

/** Gives up on the few declarations that nothing here can stand for. */
const refuseIrregular = (variable: Variable, isGlobal: boolean): void => {
  const { name, defs } = variable;
  const [{ node, type }] = defs;
  // A function with defaults or patterns keeps its parameters apart from its other variables.
  const isApart = type === 'Parameter' && (node as Func).params.some(param => contains(param, isFunction));
  if (defs.length > 1 && (isApart || defs.some(isLexical))) throw new Opaque(`${name} is declared twice`, node as Node);
  if (name === 'arguments' || name === 'eval' || (isGlobal && FIXED_GLOBALS.test(name) && kindOf(variable) !== 'var')) {
    throw new Opaque(`it declares ${name}`, node as Node);
  }
};

const isAssignedConstant = (variable: Variable): boolean => {
  const { defs, references, scope } = variable;
  const isOwnName = defs[0].type === 'ClassName' ? scope.type === 'class' : scope.type === 'function-expression-name';
  return (isOwnName || kindOf(variable) === 'const') && references.some(use => use.isWrite() && !use.init);
};

/** A `var` that nothing can touch before its one declaration has run means the same as a `let`. */
const actsAsLet = ({ defs, references, scope }: Variable): boolean => {
  const holder = scope.block as Node;
  const list = statementsOf(holder) ?? statementsOf((holder as Func).body);
  const declarator = defs[0].node as Of<'VariableDeclarator'>;
  if (defs.length > 1 || !list?.includes(defs[0].parent as Statement)) return false;
  return references.every(({ identifier: id, init, from }) => {
    let inner = from;
    while (inner !== scope && inner.upper !== scope) inner = inner.upper!;
    return init || ((id as Node).start >= declarator.end && inner.block.type !== 'FunctionDeclaration');
  });
};

/** In sloppy code, plain parameters are the same variables as the items of `arguments`. Says if that could show. */
const aliasesArguments = ({ block, set, variables }: Scope, parents: Map<unknown, Node>, targets: Set<unknown>) => {
  const uses = set.get('arguments')?.references ?? [];
  const isPlain = uses.length && (block as Func).params.every(param => param.type === 'Identifier');
  if (!isPlain || !isSloppy(block as Node)) return false;
  const isOnlyRead = ({ identifier: id }: (typeof uses)[number]): boolean => {
    const parent = parents.get(id)!;
    if (parent.type === 'MemberExpression') return parent.object === id && !targets.has(parent);
    // As in `other.apply(this, arguments)`.
    const { callee } = parent as Of<'CallExpression'>;
    return callee?.type === 'MemberExpression' && (callee.property as Of<'Identifier'>).name === 'apply';
  };
  const isAssignedParameter = ({ defs, references }: (typeof variables)[number]): boolean =>
    defs[0]?.type === 'Parameter' && (defs.length > 1 || references.some(use => use.isWrite()));
  return !uses.every(isOnlyRead) || variables.some(isAssignedParameter);
};

export const renameVariables = (program: Program, givens: Givens): Variables & Hoisting => {
  const found: Variables & Hoisting = {
    kinds: new Map(),
    globals: new Map(),
    visible: new Map(),
    open: new Set(),
    late: new Set(),
    mayBeElements: new Set(),
    assignedConstants: new Set(),
    hoisted: new Map(),
    lifted: new Set(),
  };
  const manager = findScopes(program);
  const scopes = manager.scopes as Scope[];
  const variables = scopes.flatMap(scope => scope.variables as Variable[]).filter(({ defs }) => defs.length);
  const isGlobal = ({ scope }: Variable): boolean => isClassic(program) && scope.type === 'module';
  const hoist = (holder: Node, name: string): void =>
    void (found.hoisted.get(holder) ?? found.hoisted.set(holder, []).get(holder)!).push(name);

  const [parents, scriptOf] = [new Map<unknown, Node>(), new Map<unknown, number>()];
  const [targets, deleted] = [new Set<unknown>(), new Set<string>()];
  const scripts = splitScripts(program.body);
  for (const [at, script] of scripts.entries()) {
    const note = (node: Node, parent?: Node): void => {
      const isDelete = node.type === 'UnaryExpression' && node.operator === 'delete';
      const target = isDelete || node.type === 'UpdateExpression' ? node.argument : 'left' in node && node.left;
      if (target && !/Binary|Logical/.test(node.type)) for (const each of referencesOf(target)) targets.add(each);
      if (isDelete && node.argument.type === 'Identifier') deleted.add(node.argument.name);
      if (node.type !== 'Identifier') return;
      parents.set(node, parent!);
      scriptOf.set(node, at);
      if (node.name === 'arguments' && targets.has(node)) throw new Opaque('it assigns to arguments', node);
    };
    for (const statement of script) walk(statement, note, program);
  }
  const evals = scopes.flatMap(({ references }) =>
    references.filter(({ identifier: id }) => id.name === 'eval' && isDirectEval(parents.get(id)!)),
  ) as Reference[];

  for (const variable of variables) {
    for (const { node, parent, type } of variable.defs) {
      const isVar = type === 'Variable' && parent.kind === 'var';
      // An `eval` is a use that cannot be seen, and so is a script that runs before or after an error in this one.
      if (isVar && (isGlobal(variable) || evals.length || !actsAsLet(variable))) found.lifted.add(parent as Node);
      if (type === 'FunctionName' && variable.defs.length > 1) found.lifted.add(node as Node);
    }
  }

  const names = new Map<unknown, string>();
  const classes = new Set<Node>();
  for (const variable of variables) {
    const { defs, identifiers, references, scope } = variable;
    const name = uniqueName(variable.name);
    const node = defs[0].node as Node;
    refuseIrregular(variable, isGlobal(variable));
    names.set(variable, name);
    found.kinds.set(name, kindOf(variable));
    if (isAssignedConstant(variable)) found.assignedConstants.add(name);
    for (const { identifier: id } of references) id.name = name;
    // A class declaration makes two variables: one around it, and one inside it.
    if (node.type === 'ClassDeclaration' && !classes.has(node)) {
      classes.add(node);
      Object.assign(node, { outerName: name });
    } else for (const id of identifiers) id.name = name;

    const script = scriptOf.get(identifiers[0])!;
    const isLifted = defs.every(def => found.lifted.has((def.type === 'Variable' ? def.parent : def.node) as Node));
    if (isLifted && defs.every(({ type }) => type !== 'Parameter')) {
      const body = statementsOf(scope.block as Node) ? (scope.block as Node) : (scope.block as Func).body;
      hoist(isGlobal(variable) ? scripts[script].at(-1)! : body, name);
    }
    if (!isGlobal(variable)) continue;
    found.globals.set(variable.name, name);
    // Until its script runs, the name means what the browser or the markup gave it.
    const isUsedSooner = references.some(use => scriptOf.get(use.identifier)! < script);
    if (isUsedSooner) found.late.add(name);
    const isStandard = givens.isStandard(variable.name);
    if ((isStandard && !isLexical(defs[0])) || (isUsedSooner && (isStandard || givens.mayBeElement(variable.name)))) {
      found.open.add(name);
    }
  }

  const free = manager.globalScope!.through as Reference[];
  for (const use of free) {
    const { name } = use.identifier;
    if (!use.isWrite() || !isSloppy(use.identifier as Node) || found.globals.has(name)) continue;
    if (givens.isStandard(name) || deleted.has(name)) continue;
    const unique = uniqueName(name);
    found.globals.set(name, unique);
    found.kinds.set(unique, 'implicit');
    found.late.add(unique);
    if (givens.mayBeElement(name)) found.mayBeElements.add(unique);
    hoist(scripts[0].at(-1)!, unique);
  }
  for (const { identifier: id } of free) id.name = found.globals.get(id.name) ?? id.name;

  for (const { identifier: id, from } of evals) {
    const visible = new Map<string, string>();
    for (let scope: Scope | null = from as Scope; scope; scope = scope.upper as Scope | null) {
      for (const variable of scope.variables) {
        if (names.has(variable) && !visible.has(variable.name)) visible.set(variable.name, names.get(variable)!);
      }
    }
    found.visible.set(parents.get(id)!, new Map([...found.globals, ...visible]));
  }
  for (const scope of scopes) {
    // Any name in the body of a `with` may be a property of its object.
    const inWith = scope.type === 'with' ? scope.through.map(use => use.identifier.name) : [];
    for (const name of inWith) if (name !== sourceName(name)) found.open.add(name);
    if (scope.type !== 'function' || !aliasesArguments(scope, parents, targets)) continue;
    seal(scope.block as Node);
    for (const param of (scope.block as Func).params) found.open.add((param as Of<'Identifier'>).name);
  }
  return found;
};
