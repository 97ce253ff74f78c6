// Whether finished JavaScript is a classic script, a module, or neither.

import { type Program, parse } from 'acorn';

interface Fault extends SyntaxError {
  pos: number;
  loc?: { line: number; column: number };
}

const parseAs = (script: string, sourceType: 'script' | 'module'): Program | Fault => {
  try {
    return parse(script, { ecmaVersion: 'latest', sourceType, locations: sourceType === 'module' });
  } catch (error) {
    return error as Fault;
  }
};

/** True for a script with an `export`, `import.meta` or top-level `await`, which a classic script cannot have. */
export const needsModule = (script: string): boolean =>
  /\b(await|export|import)\b/.test(script) &&
  parseAs(script, 'script') instanceof Error &&
  !(parseAs(script, 'module') instanceof Error);

/** `line:column: cause` if the script cannot run alone in a page. */
export const scriptFault = (script: string): string | undefined => {
  const classic = parseAs(script, 'script');
  if (!(classic instanceof Error)) return undefined;
  const module = parseAs(script, 'module');
  if (module instanceof Error) {
    // The reading that got further is the one that was meant.
    const { loc, message } = module.pos > classic.pos ? module : classic;
    // A fault without a place is the parser running out of stack, which says nothing about the script.
    return loc && !/stack space/.test(message)
      ? `${loc.line}:${loc.column + 1}: ${message.replace(/ \(\d+:\d+\)$/, '')}.`
      : undefined;
  }
  const start = module.body.find(node => 'source' in node && node.source)?.loc?.start;
  return (
    start &&
    `${start.line}:${start.column + 1}: The script imports another file. Bundle it first, or use \`pinch3d build\`.`
  );
};
