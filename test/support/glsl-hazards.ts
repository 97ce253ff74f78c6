// Finds GLSL whose result the language leaves undefined. Software renderers forgive it all, so it is read and not run.
// Without its types GLSL is JavaScript, which Acorn parses. A value counts as safe only where its form proves it so.

import { parse } from 'acorn';
import { fullAncestor } from 'acorn-walk';

const TYPE = String.raw`(?:void|bool|float|u?int|[biu]?vec\d|mat\d(?:x\d)?)`;
const ANY = [-Infinity, Infinity];
const POSITIVE = [0, Infinity];
const DERIVING = ['texture', 'textureProj', 'textureOffset', 'dFdx', 'dFdy', 'fwidth'];
/** What may differ between neighbouring pixels, before a piece's own variables are counted. */
const VARYING =
  /\b(worldPosition|worldNormal|uv|tint|normal|albedo|color|light|sunlight|pixel|ray|screenUv|gl_Frag\w+)\b/;

const toScript = glsl =>
  glsl
    .replace(/\/\/.*|#version.*/g, '')
    .replace(/\b(layout\(.*?\)\s*)?(uniform|in|out|precision)\s[^;()]*;/g, '')
    .replace(new RegExp(String.raw`\b${TYPE}\s+(\w+)\(([^)]*)\)\s*\{`, 'g'), (_, name, parameters) => {
      return `function ${name}(${parameters.replace(/\w+\s+(?=\w)/g, '')}) {`;
    })
    .replace(new RegExp(String.raw`\b(?:const\s+)?${TYPE}\s+(?=\w)`, 'g'), 'var ')
    .replace(/(\d)u\b/g, '$1');

const hull = ranges => [Math.min(...ranges.flat()), Math.max(...ranges.flat())];
const rootOf = node => (node.object ? rootOf(node.object) : node.name);

/** The faults in one file's pieces, each as its kind and its text. `samplers` names outside functions that call `texture`. */
export const findHazards = (pieces, samplers = []) => {
  const script = pieces.map(piece => `{${toScript(piece)}\n}`).join('\n');
  const found = [];
  fullAncestor(parse(script, { ecmaVersion: 2020 }), (node, _, path) => found.push({ node, path: [...path] }));
  const all = type => found.filter(({ node }) => node.type === type);
  const text = node => script.slice(node.start, node.end).replace(/\s+/g, ' ');
  const calls = all('CallExpression');
  const declarators = all('VariableDeclarator').map(({ node }) => node);
  const changed = [...all('AssignmentExpression'), ...all('UpdateExpression')].map(({ node }) =>
    rootOf(node.left ?? node.argument),
  );

  /** The expression that a variable stands for, if it is set only once. */
  const resolve = node => {
    const own = declarators.filter(({ id }) => id.name === node.name);
    return own.length === 1 && own[0].init && !changed.includes(node.name) ? resolve(own[0].init) : node;
  };

  const rangeOfCall = ({ callee: { name }, arguments: args }) => {
    const [a, b, c] = args.map(rangeOf);
    if (/^(float|vec\d)$/.test(name)) return hull(args.map(rangeOf));
    if (/^(texture\w*|smoothstep|step|fract|skyAt|cloudAt)$/.test(name)) return [0, 1];
    if (/^(sin|cos)$/.test(name)) return [-1, 1];
    if (name === 'sqrt') return [Math.sqrt(Math.max(a[0], 0)), Infinity];
    if (/^(abs|length|distance|exp|pow)$/.test(name)) return POSITIVE;
    if (name === 'dot' && text(args[0]) === text(args[1])) return POSITIVE;
    if (name === 'max' || name === 'min') return [Math[name](a[0], b[0]), Math[name](a[1], b[1])];
    return name === 'clamp' ? [b[0], c[1]] : ANY;
  };

  const rangeOf = given => {
    const node = resolve(given);
    if (node.type === 'Literal') return [node.value, node.value];
    if (node.type === 'MemberExpression') return rangeOf(node.object);
    if (node.type === 'CallExpression') return rangeOfCall(node);
    if (node.type === 'UnaryExpression' && node.operator === '-') return hull(rangeOf(node.argument).map(end => -end));
    if (node.type !== 'BinaryExpression') return ANY;
    const [a, b] = [rangeOf(node.left), rangeOf(node.right)];
    if (node.operator === '+') return [a[0] + b[0], a[1] + b[1]];
    if (node.operator === '-') return [a[0] - b[1], a[1] - b[0]];
    if (node.operator === '/') return a[0] >= 0 && b[0] > 0 ? POSITIVE : ANY;
    if (node.operator !== '*') return ANY;
    return text(node.left) === text(node.right) ? POSITIVE : hull(a.flatMap(x => b.map(y => x * y || 0)));
  };

  /** Whether a tiny number is added, so that a value which cancels exactly is still not zero. */
  const isNudged = given => {
    const { operator, left, right } = resolve(given);
    return /^[+-]$/.test(operator) && [left, right].some(side => side?.value > 0 && side.value < 1e-6);
  };
  const isNotZero = node => rangeOf(node)[0] > 0 || rangeOf(node)[1] < 0 || isNudged(node);
  const isWithinOne = x => rangeOf(x)[0] >= -1 && rangeOf(x)[1] <= 1;
  const isPositive = x => rangeOf(x)[0] > 0;
  const IS_DEFINED = {
    pow: (x, y) => isPositive(x) || (rangeOf(x)[0] === 0 && isPositive(y)),
    sqrt: x => rangeOf(x)[0] >= 0,
    inversesqrt: isPositive,
    log: isPositive,
    log2: isPositive,
    acos: isWithinOne,
    asin: isWithinOne,
    atan: (y, x) => !x || isNotZero(y) || isNotZero(x),
    smoothstep: (low, high) => rangeOf(low)[1] < rangeOf(high)[0],
    clamp: (_, low, high) => rangeOf(low)[1] <= rangeOf(high)[0],
    normalize: isNotZero,
  };

  const deriving = new Set([...DERIVING, ...samplers]);
  for (const { node, path } of calls) {
    const owner = path.find(({ type }) => type === 'FunctionDeclaration');
    if (owner && deriving.has(node.callee.name)) deriving.add(owner.id.name);
  }

  /** Only a loop that counts between constants is taken to run alike for all pixels. */
  const isEvenLoop = ({ init, test, body }) =>
    init?.declarations?.[0].init.type === 'Literal' &&
    test.right?.type === 'Literal' &&
    !VARYING.test(text(test)) &&
    !/\b(break|continue)\b/.test(text(body));
  const branchesAround = (parent, child) =>
    parent.type === 'ForStatement'
      ? !isEvenLoop(parent)
      : /^(If|While|DoWhile|Switch|Conditional|Logical)/.test(parent.type) &&
        child !== (parent.type === 'IfStatement' || parent.alternate ? parent.test : parent.left);
  const isInBranch = path => path.some((parent, depth) => branchesAround(parent, path[depth + 1]));
  const exits = [
    ...all('ReturnStatement'),
    ...all('ExpressionStatement').filter(({ node }) => text(node) === 'discard;'),
  ];
  const followsExit = ({ node }) =>
    exits.some(({ node: exit, path }) => {
      const scope =
        exit.type === 'ReturnStatement' ? path.findLast(({ type }) => type === 'FunctionDeclaration') : path[0];
      return isInBranch(path) && exit.end <= node.start && node.end <= scope.end;
    });

  return [
    ...calls
      .filter(({ node }) => IS_DEFINED[node.callee.name]?.(...node.arguments) === false)
      .map(({ node }) => text(node)),
    ...calls
      .filter(call => deriving.has(call.node.callee.name) && (isInBranch(call.path) || followsExit(call)))
      .map(({ node }) => `uneven ${text(node)}`),
    ...declarators.filter(({ init }) => !init).map(({ id }) => `unset ${id.name}`),
    ...pieces.flatMap(piece => [
      ...[...piece.matchAll(/\bout \w+ ([^;()]+);/g)]
        .flatMap(([, names]) => names.split(/,\s*/))
        .filter(name => !new RegExp(String.raw`\b${name} = `).test(piece))
        .map(name => `unset ${name}`),
      ...(piece.match(/\b(lowp|mediump)\b|uniform [iu]?sampler(3D|2DArray|\w+Shadow)/g) ?? []).map(
        words => `imprecise ${words}`,
      ),
      ...(/#version[\s\S]*out vec4/.test(piece) && !piece.includes('precision highp float') ? ['imprecise float'] : []),
    ]),
  ];
};
