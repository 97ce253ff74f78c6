// Puts a constant that is too long to repeat where its one use is, and a variable's other name for `this` likewise.

import { ancestry } from '../syntax/bindings.ts';
import { become, childrenOf, declared, type Node, rewriteStatements } from '../syntax/tree.ts';
import type { Pass } from './pass.ts';

const isConstantExpression = (node: Node): boolean =>
  /^(Literal|TemplateLiteral|TemplateElement|(Unary|Binary)Expression)$/.test(node.type) &&
  !('regex' in node) &&
  childrenOf(node).every(isConstantExpression);

export const inlineConstants: Pass = ({ program, facts: { index }, effects }) => {
  let changed = false;
  const thisOwner = (node: Node): Node | undefined =>
    [...ancestry(index, node)].find(outer => /^(FunctionExpression|PropertyDefinition|StaticBlock)$/.test(outer.type));
  rewriteStatements(program, node => {
    const { name, init } = declared(node) ?? {};
    const binding = name && index.bindings.get(name);
    if (!binding || !init || binding.writes.length || !effects.isStable(init)) return undefined;
    const { reads } = binding;
    const fits =
      init.type === 'ThisExpression'
        ? reads.every(use => thisOwner(use) === thisOwner(init))
        : reads.length === 1 && isConstantExpression(init);
    if (!fits) return undefined;
    for (const use of reads) become(use, init);
    changed = true;
    return [];
  });
  return changed;
};
