// Writes a random program from a seed: small functions that share objects and change them in the middle of
// expressions, which is what inlining and moving code get wrong. It always ends, and never throws.

import { createRandom } from '../../engine/math/index.ts';

type Scope = {
  numbers: string[];
  mutable: string[];
  objects: string[];
  lists: string[];
  functions: [string, boolean][];
};

export const randomProgram = (seed: number): string => {
  const random = createRandom(seed);
  const below = (count: number) => Math.floor(random() * count);
  const pick = <Item>(items: Item[]): Item => items[below(items.length)];
  let serial = 0;
  const fresh = () => `v${serial++}`;
  const inner = (scope: Scope): Scope => structuredClone(scope);
  const field = () => pick(['size', 'speed', 'width']);

  const call = (scope: Scope, depth: number, givesObject: boolean): string | undefined => {
    const name = pick(scope.functions.filter(([, gives]) => gives === givesObject))?.[0];
    const rest = [number(scope, depth), number(scope, depth)].slice(0, below(3));
    return name && `${name}(${[object(scope, depth), ...rest]})`;
  };

  const object = (scope: Scope, depth: number): string => {
    if (scope.objects.length && (depth <= 0 || below(5) < 3)) return pick(scope.objects);
    const n = () => number(scope, depth - 1);
    const literal = () => `({ size: ${n()}, speed: ${n()}, width: ${n()}${pick(['', '', `, extra: ${n()}`])} })`;
    if (depth <= 0) return '({ size: 1, speed: 2, width: 3 })';
    const o = () => object(scope, depth - 1);
    return pick([
      literal,
      literal,
      () => call(scope, depth - 1, true) ?? literal(),
      () => `({ ...${o()}, speed: ${n()} })`,
      () => `(${n()} > 2 ? ${o()} : ${o()})`,
    ])();
  };

  const number = (scope: Scope, depth: number): string => {
    if (depth <= 0) return below(3) ? pick(scope.numbers) : String(below(4));
    const n = () => number(scope, depth - 1);
    const o = () => object(scope, depth - 1);
    return pick([
      n,
      () => `${o()}.${field()}`,
      () => `${o()}.${field()}`,
      () => `(${o()}.extra ?? ${n()})`,
      () => `(${o()}.hook?.(${n()}) ?? 1)`,
      () => `(${n()} ${pick(['+', '-', '+', '||', '&&', '^'])} ${n()})`,
      () => `(${n()} ${pick(['<', '==='])} ${n()} ? ${n()} : ${n()})`,
      () => `(${pick(scope.mutable)} ${pick(['=', '+='])} ${n()})`,
      () => `(${o()}.${field()} ${pick(['=', '+='])} ${n()})`,
      () => `${pick(scope.lists)}${pick(['.length', '[0]', `.push(${n()})`])}`,
      () => call(scope, depth - 1, false) ?? n(),
      () => call(scope, depth - 1, false) ?? n(),
    ])();
  };

  const statements = (scope: Scope, count: number, depth: number, exit?: (scope: Scope) => string): string =>
    Array.from({ length: count }, () => {
      const n = () => number(scope, below(3));
      const name = fresh();
      const bind = (keyword: string, value: string, ...kinds: string[][]) => {
        for (const kind of kinds) kind.push(name);
        return `${keyword} ${name} = ${value};`;
      };
      const body = () => `{ ${statements(inner(scope), 2, depth - 1, exit)} }`;
      const define = () => {
        const own = inner(scope);
        const [given, first, second] = [fresh(), fresh(), fresh()];
        const unpacks = !below(4);
        const parameters = `${unpacks ? `{ size: ${given} }` : given}, ${first} = ${number(scope, below(2))}, ${second} = 2`;
        own[unpacks ? 'numbers' : 'objects'].push(given);
        own.numbers.push(first, second);
        const givesObject = !below(3);
        const leave = (at: Scope) => `return ${(givesObject ? object : number)(at, 2)};`;
        const code = `const ${name} = (${parameters}) => { ${statements(own, below(4), depth - 1, leave)} ${leave(own)} };`;
        scope.functions.push([name, givesObject]);
        return code;
      };
      const simple = [
        () => bind('const', n(), scope.numbers),
        () => bind('const', n(), scope.numbers),
        () => bind('let', n(), scope.numbers, scope.mutable),
        () => bind('const', object(scope, 2), scope.objects),
        () => bind('const', `[${n()}]`, scope.lists),
        () => `log(${n()}, ${n()});`,
        () => `${call(scope, 1, false) ?? n()};`,
      ];
      const nested = [
        define,
        define,
        () => `if (${n()} > 1) ${body()} else ${body()}`,
        () => `for (const ${name} of [1, 2]) ${body()}`,
        () =>
          exit ? `if (${n()} > 2) ${exit(scope)}` : `${object(scope, 0)}.hook = n => n + ${pick(scope.mutable)}++;`,
      ];
      return pick(depth > 0 ? [...simple, ...nested] : simple)();
    }).join('\n');

  const top: Scope = { numbers: ['a'], mutable: ['a'], objects: [], lists: ['list'], functions: [] };
  const code = statements(top, 14, 2);
  return `let a = host.width; const list = [1];\n${code}\nlog(a, list, ${number(top, 3)}, ${top.objects.map(name => `${name}.${field()}`)});`;
};
