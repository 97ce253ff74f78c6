// Storing a value in a variable, a property or a pattern.

import type { Node } from '../syntax/tree.ts';
import { readNamed } from './access.ts';
import { storeInWindow } from './calls.ts';
import type { Place } from './facts.ts';
import { markReplaced } from './globals.ts';
import { because, collection, copyFields, escapeCell } from './heap.ts';
import { iterate } from './implicit.ts';
import { evaluatePart, keysOf, read, write } from './members.ts';
import { Cell, cellOf, mayBeUndefined, Thing } from './values.ts';
import { variable } from './variables.ts';

/** Puts `value` into a variable, a property or a pattern. */
export const bind = (place: Place, node: Node, value: Cell): void => {
  const at = { ...place, node };
  switch (node.type) {
    case 'Identifier': {
      const cell = variable(at, node.name);
      if (cell) return void value.into(cell);
      markReplaced(at, node.name);
      storeInWindow(at, node.name, value);
      escapeCell(at, value, because(at, 'its object is stored in a global'));
      return;
    }
    case 'MemberExpression':
      write(at, evaluatePart(at, node.object), keysOf(at, node), value);
      return;
    case 'AssignmentPattern': {
      const filled = new Cell();
      at.facts.note(node, value);
      value.each(each => each !== undefined && filled.add(each));
      value.when(mayBeUndefined, () => evaluatePart(at, node.right).into(filled));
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
