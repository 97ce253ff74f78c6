// Statements and patterns. Order is ignored: a variable is described by all that is ever put in it.

import type { Node, Statement } from '../syntax/tree.ts';
import { readNamed } from './access.ts';
import { awaited } from './calls.ts';
import { evaluate, keysOf, read, write } from './expressions.ts';
import { markReplaced } from './globals.ts';
import { because, copyFields, escapeCell, iterate, type Place } from './heap.ts';
import { collection } from './methods.ts';
import { Cell, cellOf, HOST, mayBeFalsy, mayBeTruthy, mayBeUndefined, STRING, Thing } from './values.ts';

/** Undefined for a global. */
export const variable = (at: Place, name: string): Cell | undefined => {
  const owner = at.facts.index.bindings.get(name)?.owner;
  if (!owner) return undefined;
  let { frame } = at;
  while (frame.node !== owner) frame = frame.outer!;
  if (!frame.variables.has(name)) frame.variables.set(name, new Cell());
  return frame.variables.get(name);
};

/** Puts `value` into a variable, a property or a pattern. */
export const bind = (place: Place, node: Node, value: Cell): void => {
  const at = { ...place, node };
  switch (node.type) {
    case 'Identifier': {
      const cell = variable(at, node.name);
      if (cell) return void value.into(cell);
      markReplaced(at, node.name);
      escapeCell(at, value, because(at, 'its object is stored in a global'));
      return;
    }
    case 'MemberExpression':
      write(at, evaluate(at, node.object), keysOf(at, node), value);
      return;
    case 'AssignmentPattern': {
      const filled = new Cell();
      at.facts.note(node, value);
      value.each(each => each !== undefined && filled.add(each));
      value.when(mayBeUndefined, () => evaluate(at, node.right).into(filled));
      bind(at, node.left, filled);
      return;
    }
    case 'ArrayPattern':
      node.elements.forEach((element, position) => {
        if (element?.type === 'RestElement') bind(at, element.argument, collection(at, 'array', iterate(at, value)));
        else if (element) {
          const item = new Cell();
          value.each(source => {
            if (source instanceof Thing && source.tuple) readNamed(at, source, String(position), item);
            else iterate(at, cellOf(source)).into(item.add(undefined));
          });
          bind(at, element, item);
        }
      });
      return;
    case 'ObjectPattern':
      for (const entry of node.properties) {
        if (entry.type === 'RestElement') {
          const rest = at.facts.create('object', entry);
          copyFields(at, value, rest);
          bind(at, entry.argument, cellOf(rest));
        } else bind(at, entry.value, read({ ...at, node: entry }, value, keysOf(at, entry)));
      }
  }
};

const exposeKeys = (at: Place, objects: Cell): void => {
  const chain = new Cell();
  objects.into(chain);
  chain.eachThing(thing => {
    thing.exposed ??= because(at, 'a for...in loop lists its object');
    thing.prototypes.into(chain);
  });
};

const run = (place: Place, node: Node | null | undefined): void => {
  if (!node) return;
  const at = { ...place, node };
  at.facts.reached.add(node);
  switch (node.type) {
    case 'VariableDeclaration':
      for (const { id, init } of node.declarations) bind(at, id, init ? evaluate(at, init) : cellOf(undefined));
      return;
    case 'ExpressionStatement':
      evaluate(at, node.expression);
      return;
    case 'BlockStatement':
      runStatements(at, node.body);
      return;
    case 'LabeledStatement':
      run(at, node.body);
      return;
    case 'ReturnStatement':
      (node.argument ? evaluate(at, node.argument) : cellOf(undefined)).into(at.frame.returned);
      return;
    case 'ThrowStatement':
      escapeCell(at, evaluate(at, node.argument), because(at, 'its object is thrown'));
      return;
    case 'IfStatement': {
      const test = evaluate(at, node.test);
      test.when(mayBeTruthy, () => run(at, node.consequent));
      test.when(mayBeFalsy, () => run(at, node.alternate));
      return;
    }
    case 'ForStatement':
      if (node.init?.type === 'VariableDeclaration') run(at, node.init);
      else if (node.init) evaluate(at, node.init);
      for (const part of [node.test, node.update]) if (part) evaluate(at, part);
      run(at, node.body);
      return;
    case 'WhileStatement':
    case 'DoWhileStatement':
      evaluate(at, node.test);
      run(at, node.body);
      return;
    case 'ForInStatement':
    case 'ForOfStatement': {
      const source = evaluate(at, node.right);
      if (node.type === 'ForInStatement') exposeKeys(at, source);
      const items = node.type === 'ForInStatement' ? cellOf(STRING) : iterate(at, source);
      const target = node.left.type === 'VariableDeclaration' ? node.left.declarations[0].id : node.left;
      bind(at, target, node.type === 'ForOfStatement' && node.await ? awaited(at, items) : items);
      items.when(
        () => true,
        () => run(at, node.body),
      );
      return;
    }
    case 'SwitchStatement':
      evaluate(at, node.discriminant);
      for (const { test, consequent } of node.cases) {
        if (test) evaluate(at, test);
        runStatements(at, consequent);
      }
      return;
    case 'TryStatement':
      if (node.handler?.param) bind(at, node.handler.param, cellOf(HOST));
      for (const part of [node.block, node.handler?.body, node.finalizer]) run(at, part);
  }
};

export const runStatements = (at: Place, statements: Statement[]): void => {
  for (const statement of statements) run(at, statement);
};
