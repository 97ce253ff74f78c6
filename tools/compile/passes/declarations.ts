// Declares a variable where it is first assigned, if no use can come before that. One that serves several stretches of
// code in turn, as the counter of several loops does, becomes a variable for each.

import { groupBy } from '../../shared/groups.ts';
import { ancestry, homeOf, type Index, uniqueName } from '../syntax/bindings.ts';
import { isSealed } from '../syntax/realms.ts';
import {
  become,
  declare,
  declared,
  isLoop,
  type Node,
  type Of,
  rewriteStatements,
  statementsOf,
} from '../syntax/tree.ts';
import type { Pass } from './pass.ts';

type Use = Of<'Identifier'>;

/** A statement or a `for` loop that begins with an assignment, and the uses that can see only what follows from that. */
interface Stretch {
  start: Of<'ExpressionStatement' | 'ForStatement'>;
  uses: Use[];
}

/** The stretches within `holder` that hold all of `uses`, if there are such. */
const findStretches = (index: Index, holder: Node, uses: Use[]): Stretch[] | undefined => {
  const groups = groupBy(uses, use => [...ancestry(index, use)].find(node => index.parents.get(node) === holder));
  const isStart = (assignment: Node | null | undefined): boolean =>
    assignment?.type === 'AssignmentExpression' &&
    assignment.operator === '=' &&
    uses.includes(assignment.left as Use) &&
    uses.filter(use => [...ancestry(index, use)].includes(assignment)).length === 1;
  if (groups.has(undefined) || !/Statement$|^(Program|SwitchCase|CatchClause)$/.test(holder.type)) return undefined;
  if (holder.type === 'ForStatement' && isStart(holder.init)) return [{ start: holder, uses }];
  const list: Node[] | undefined = holder.type === 'SwitchCase' ? undefined : statementsOf(holder);
  const parts = list?.filter(node => groups.has(node)) ?? ([...groups.keys()] as Node[]);
  const stretches: Stretch[] = [];
  for (const [at, part] of parts.entries()) {
    if (list && part.type === 'ExpressionStatement' && isStart(part.expression)) {
      return [...stretches, { start: part, uses: parts.slice(at).flatMap(later => groups.get(later)!) }];
    }
    const inner = findStretches(index, part, groups.get(part)!);
    if (!inner) return undefined;
    stretches.push(...inner);
  }
  return stretches;
};

export const narrowDeclarations: Pass = ({ program, facts: { index } }) => {
  const dropped = new Set<Node>();
  for (const { declaration, reads, writes, isEarly } of index.bindings.values()) {
    if (isEarly || !writes.length || declaration.type !== 'VariableDeclarator') continue;
    const node = index.parents.get(declaration)!;
    const holder = index.parents.get(node)!;
    const list: Node[] | undefined = statementsOf(holder);
    if (!declared(node) || (declaration.init && declaration.init.type !== 'Literal') || !list) continue;
    const uses = [...new Set([...writes, ...reads])];
    const stretches = findStretches(index, holder, uses);
    if (!stretches) continue;
    // A closure must go on sharing the one variable.
    const [{ start: first }, ...others] = stretches;
    const around = [...ancestry(index, first)];
    const isOnce = !others.length && !around.slice(0, around.indexOf(holder)).some(isLoop);
    if (!isOnce && uses.some(use => homeOf(index, use) !== homeOf(index, node))) continue;
    if (stretches.some(({ start }) => isSealed(start) || isSealed(index.parents.get(start)!))) continue;
    for (const { start, uses: own } of stretches) {
      const name = others.length ? uniqueName(own[0].name) : own[0].name;
      for (const use of own) use.name = name;
      const { left, right } = (
        start.type === 'ForStatement' ? start.init : start.expression
      ) as Of<'AssignmentExpression'>;
      if (start.type === 'ForStatement') start.init = declare(left, right);
      else become(start, declare(left, right));
      // Other variables' uses are still found by way of their ancestors.
      index.parents.set(right, start);
    }
    dropped.add(node);
  }
  if (dropped.size) rewriteStatements(program, node => (dropped.has(node) ? [] : undefined));
  return dropped.size > 0;
};
