// Statements. Each is looked at once some path can reach it.

import type { Node, Statement } from '../syntax/tree.ts';
import { awaited } from './calls.ts';
import { evaluate } from './expressions.ts';
import type { Place } from './facts.ts';
import { because, escapeCell } from './heap.ts';
import { iterate } from './implicit.ts';
import { enterWith } from './open.ts';
import { bind } from './patterns.ts';
import { Cell, cellOf, HOST, mayBeFalsy, mayBeTruthy, STRING, WINDOW } from './values.ts';

const exposeKeys = (at: Place, objects: Cell): void => {
  const chain = new Cell();
  objects.into(chain);
  objects.each(value => value === WINDOW && at.facts.askedOfWindow.add('*'));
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
    case 'WithStatement':
      enterWith(at, node, evaluate(at, node.object));
      run(at, node.body);
      return;
    case 'TryStatement':
      if (node.handler?.param) bind(at, node.handler.param, cellOf(HOST));
      for (const part of [node.block, node.handler?.body, node.finalizer]) run(at, part);
  }
};

export const runStatements = (at: Place, statements: Statement[]): void => {
  for (const statement of statements) run(at, statement);
};
