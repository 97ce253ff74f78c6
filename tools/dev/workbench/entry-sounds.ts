// The script that starts the game is never run, yet it is where a small game keeps its sounds. This copies each of them
// out, with the constants that it uses, into a module that can run alone. A sound that needs anything else is left out,
// with a note that says why.

import type { Variable } from 'eslint-scope';
import MagicString, { Bundle } from 'magic-string';
import { type ESTree, parseSync } from 'vite';
import { contains, definitionOf, isChanged, isFunction, readBindings, spelling } from './bindings.ts';
import { describeExport } from './exports.ts';
import type { ExportInfo } from './protocol.ts';

type Node = ESTree.Node;

export interface Excerpt {
  exports: ExportInfo[];
  notes: string[];
  code: string;
  /** A source map from `code` to the script, as JSON. */
  map: string;
}

const MAKERS = /^(sound|zzfx|song)$/;
/** What else of the engine's a sound may use: none of it has a device or a state. */
const INGREDIENTS =
  /^(track|cue|envelope|struck|filter|formants|noise|tone|tremolo|vibrato|times|clamp|mix|ease|TAU|TICK)$/;
const GLOBALS =
  /^(Math|Number|String|Array|Object|Float32Array|Infinity|NaN|undefined|AudioBuffer|PeriodicWave|\w+Node)$/;

/** An engine note has no end, so two seconds of it stand in, with a slider for its speed. */
const MOTOR = `(start, ...settings) => (speed = 0.5) => ({ seconds: 2, volume: [1, 1], sources: [({ context }) => {
  const output = context.createGain();
  start(output, ...settings)(speed);
  return output;
}] })`;
const MOTOR_INFO = { parameters: [{ name: 'speed', kind: 'number', initial: 0.5 }] } satisfies Partial<ExportInfo>;

/** `helpers` are the names of other modules' functions that are declared to return a sound or a song. */
export const excerptSounds = (path: string, text: string, helpers: string[] = []): Excerpt => {
  const { program } = parseSync(path, text, { sourceType: 'module', range: true });
  const bindings = readBindings(program);
  const { nodes, parentOf, variableOf, engineName } = bindings;
  const enclosingFunction = (node: Node | undefined): Node | undefined =>
    !node || isFunction(node) ? node : enclosingFunction(parentOf(node));

  const isMaker = (node: Node): boolean => {
    const definition = definitionOf(variableOf(node));
    const isHelper = definition?.type === 'ImportSpecifier' && helpers.includes(spelling(definition.imported)!);
    return isHelper || MAKERS.test(engineName(node) ?? '');
  };
  /** Whether it is a sound, a collection of them, or a function that gives one. */
  const givesSound = (node: Node | null | undefined, seen: Node[] = []): boolean => {
    if (!node || seen.includes(node)) return false;
    const gives = (inner: Node | null | undefined): boolean => givesSound(inner, [...seen, node]);
    if (isFunction(node)) {
      const returns = nodes.filter(each => each.type === 'ReturnStatement' && enclosingFunction(each) === node);
      return [node.body, ...returns].some(gives);
    }
    switch (node.type) {
      case 'Identifier':
        return gives(definitionOf(variableOf(node)));
      case 'VariableDeclarator':
        return gives(node.init);
      case 'ArrayExpression':
        return node.elements.some(gives);
      case 'ObjectExpression':
        return node.properties.some(gives);
      case 'Property':
        return gives(node.value);
      case 'ConditionalExpression':
        return gives(node.consequent) || gives(node.alternate);
      case 'SpreadElement':
      case 'ReturnStatement':
        return gives(node.argument);
      case 'TSAsExpression':
      case 'TSSatisfiesExpression':
      case 'ParenthesizedExpression':
        return gives(node.expression);
      case 'CallExpression': {
        const { callee } = node;
        const method = callee.type === 'MemberExpression' ? spelling(callee.property) : undefined;
        const isList = engineName(callee) === 'times' || method === 'map' || method === 'from';
        return isMaker(callee) || gives(isList ? node.arguments.at(-1) : callee);
      }
      default:
        return false;
    }
  };
  /** A statement such as `fill(curve);` can only be there to alter something. */
  const isHandedOut = (variable: Variable): boolean =>
    variable.references.some(({ identifier }) => {
      const call = parentOf(identifier as Node)!;
      const isArgument = call.type === 'CallExpression' && call.callee !== identifier && !engineName(call.callee);
      return isArgument && parentOf(call)!.type === 'ExpressionStatement' && !enclosingFunction(call);
    });

  /** Adds to `needed` the declarations that `node` uses. Gives the first name that only the running game has. */
  const gather = (node: Node, needed: Set<Node>): string | undefined => {
    const awaits = nodes.some(each => each.type === 'AwaitExpression' && contains(node, each));
    if (awaits) return 'await';
    for (const use of bindings.freeNames(node)) {
      const name = spelling(use)!;
      const variable = variableOf(use);
      const definition = definitionOf(variable);
      if (!variable || !definition) {
        if (GLOBALS.test(name)) continue;
        return name;
      }
      const engine = engineName(use) === '*' ? (engineName(parentOf(use)!) ?? name) : engineName(use);
      if (engine && !MAKERS.test(engine) && !INGREDIENTS.test(engine)) return engine;
      if (engine) include(use, needed);
      else if (definition.type.startsWith('Import')) needed.add(parentOf(definition)!);
      else if (!isFixed(variable) || (!needed.has(definition) && gather(definition, needed.add(definition))))
        return name;
    }
  };
  /** One of the engine's names: its import, and the destructuring that it may come through. */
  const include = (use: Node, needed: Set<Node>): void => {
    const definition = definitionOf(variableOf(use))!;
    if (definition.type !== 'VariableDeclarator') needed.add(parentOf(definition)!);
    else include(definition.init!, needed.add(definition));
  };
  const isFixed = (variable: Variable): boolean => {
    const definition = definitionOf(variable)!;
    if (!topLevel.includes(definition) || isChanged(bindings, variable)) return false;
    const isLiteral = definition.type === 'VariableDeclarator' && definition.init?.type === 'Literal';
    return isLiteral || givesSound(definition) || !isHandedOut(variable);
  };

  const topLevel = program.body.flatMap((statement): Node[] => {
    const inner = statement.type === 'ExportNamedDeclaration' ? statement.declaration : statement;
    return inner?.type === 'VariableDeclaration' ? inner.declarations : inner && isFunction(inner) ? [inner] : [];
  });
  const nameOf = (node: Node | undefined): string | undefined => {
    if (node?.type === 'Property') return spelling(node.key);
    return node && 'id' in node && node.id ? spelling(node.id as Node) : undefined;
  };
  const lineOf = (node: Node): number => text.slice(0, node.start).split('\n').length;

  const source = new MagicString(text);
  const piece = (node: Node, before = '', after = ''): MagicString =>
    source.snip(node.start, node.end).prepend(before).append(after);
  const kept = new Set<Node>();
  const exports: ExportInfo[] = [];
  const notes: string[] = [];
  const endings: MagicString[] = [];
  const listed: Node[] = [];
  /** Keeps what `parts` need, and gives nothing. Or keeps none of it, and gives what stood in the way. */
  const tryToKeep = (parts: Node[], needed = new Set<Node>()): string | undefined => {
    const obstacle = parts.map(part => gather(part, needed)).find(Boolean);
    if (!obstacle) for (const node of needed) kept.add(node);
    return obstacle;
  };
  const exportAs = (name: string, local: string): string => `;export { ${local} as ${name} };`;

  for (const definition of topLevel) {
    const name = nameOf(definition);
    const value = definition.type === 'VariableDeclarator' ? definition.init : definition;
    if (!name || !value || !givesSound(value)) continue;
    const [info] = describeExport(name, value, text);
    const use = nodes.find(node => spelling(node) === name && definitionOf(variableOf(node)) === definition);
    if (!info || (use && !isFixed(variableOf(use)!)) || tryToKeep([definition], new Set([definition]))) continue;
    exports.push(info);
    listed.push(definition);
    endings.push(piece(Reflect.get(definition, 'id'), '', exportAs(name, name)));
  }

  // What is left is written where it is played, or inside a function, or beside something that needs the game.
  for (const call of nodes) {
    if (call.type !== 'CallExpression' || [...listed, ...kept].some(outer => contains(outer, call))) continue;
    const isMotor = engineName(call.callee) === 'createEngineNote';
    if (!isMotor && !isMaker(call.callee)) continue;
    listed.push(call);
    const parent = parentOf(call)!;
    const wanted = nameOf(parent) ?? (isMotor ? 'engineNote' : 'unnamed');
    const settings = call.arguments.slice(1);
    const owner = parent.type === 'VariableDeclarator' ? variableOf(parent.id) : undefined;
    const isAltered = !isMotor && owner && isChanged(bindings, owner);
    const obstacle = isAltered ? undefined : tryToKeep(isMotor ? settings : [call]);
    if (isAltered || obstacle) {
      const reason = obstacle ? `needs ${obstacle}, which only the running game has` : 'is changed by the game';
      notes.push(`${path}:${lineOf(call)}: ${nameOf(parent) ?? 'This sound'} ${reason}.`);
      continue;
    }
    let name = wanted;
    for (let count = 2; exports.some(info => info.name === name); count++) name = wanted + count;
    exports.push({ name, line: lineOf(call), ...(isMotor && MOTOR_INFO) });
    const local = `pinch3d$${name}`;
    if (!isMotor) endings.push(piece(call, `const ${local} = `, exportAs(name, local)));
    else {
      include(call.callee.type === 'MemberExpression' ? call.callee.object : call.callee, kept);
      const rest = settings.map(({ start, end }) => `, ${text.slice(start, end)}`).join('');
      endings.push(piece(call.callee, `const ${local} = (${MOTOR})(`, `${rest})${exportAs(name, local)}`));
    }
  }

  const bundle = new Bundle();
  const declarations = [...kept]
    .sort((a, b) => a.start - b.start)
    .map(node => piece(node, node.type === 'VariableDeclarator' ? 'let ' : '', ';'));
  for (const content of [...declarations, ...endings]) bundle.addSource({ filename: path, content });
  exports.sort((a, b) => a.line - b.line);
  return { exports, notes, code: bundle.toString(), map: bundle.generateMap({ hires: true }).toString() };
};
