// A parsed bundle, with each identifier resolved to its variable.

import { type AnyNode, type Comment, type Node, type Program, parse } from 'acorn';
import { analyze, type Variable } from 'eslint-scope';

export interface Bundle {
  code: string;
  program: Program;
  comments: Comment[];
  /** Every node, parents before their children. */
  nodes: AnyNode[];
  /** Undefined for a global. */
  variableOf: (identifier: Node) => Variable | undefined;
  /** Tagged templates that mean the same with no tag. Filled in as templates are found. */
  plainTags: Set<Node>;
}

export const childrenOf = (node: Node): AnyNode[] =>
  Object.values(node)
    .flat()
    .filter(child => typeof child?.type === 'string');

/** The name in `a.name`, `a['name']` or `{ name: 1 }`; undefined for an index or a computed key. */
export const propertyName = (key: AnyNode, computed: boolean): string | undefined => {
  if (key.type === 'Literal') return typeof key.value === 'string' && !/^\d+$/.test(key.value) ? key.value : undefined;
  return !computed && 'name' in key ? String(key.name) : undefined;
};

const parseAs = (code: string, sourceType: 'module' | 'script'): Pick<Bundle, 'program' | 'comments'> => {
  const comments: Comment[] = [];
  return { comments, program: parse(code, { ecmaVersion: 'latest', sourceType, ranges: true, onComment: comments }) };
};

export const parseBundle = (code: string): Bundle => {
  let parsed: ReturnType<typeof parseAs>;
  try {
    parsed = parseAs(code, 'module');
  } catch {
    parsed = parseAs(code, 'script');
  }
  const nodes: AnyNode[] = [parsed.program];
  for (const node of nodes) for (const child of childrenOf(node)) nodes.push(child);

  // Analysing a script as a module resolves its top-level names too. The two libraries type one tree differently.
  const tree = parsed.program as unknown as Parameters<typeof analyze>[0];
  const variables = new Map<unknown, Variable>();
  for (const scope of analyze(tree, { ecmaVersion: 2025, sourceType: 'module', fallback: 'iteration' }).scopes) {
    for (const variable of scope.variables as Variable[]) {
      // A class's name is declared twice, outside and inside its body; both are one variable here.
      const first = variables.get(variable.identifiers[0]) ?? variable;
      for (const identifier of variable.identifiers) variables.set(identifier, first);
      for (const { identifier } of variable.references) variables.set(identifier, first);
    }
  }
  return { code, ...parsed, nodes, variableOf: identifier => variables.get(identifier), plainTags: new Set() };
};
