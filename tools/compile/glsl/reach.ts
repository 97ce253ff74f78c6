// What the rest of the program can do to shaders: the ordinary strings that may reach WebGL, and so pin a name,
// and the templates whose spelling the program itself looks at.

import type { AnyNode, CallExpression, Literal, Node } from 'acorn';
import { type Bundle, propertyName } from '../markup/bundle.ts';
import { HOLE, type Template } from '../markup/template.ts';
import { type Cell, CUT, FOREIGN, JOINED, type Text, textsIn, UNSEEN, type Value } from './cells.ts';
import type { Flow } from './findings.ts';

/** The argument of each method that is GLSL or a GLSL name. */
const TEXT_ARGUMENT: Record<string, number> = {
  shaderSource: 1,
  getUniformLocation: 1,
  getAttribLocation: 1,
  bindAttribLocation: 2,
  getUniformBlockIndex: 1,
  getUniformIndices: 1,
  getFragDataLocation: 1,
  transformFeedbackVaryings: 1,
};
const REFLECTION = ['getActiveUniform', 'getActiveAttrib', 'getActiveUniformBlockName', 'getTransformFeedbackVarying'];

export const WEBGL_TEXT_METHODS = new Set(Object.keys(TEXT_ARGUMENT));

export interface Reach {
  /** Some GLSL comes from outside the bundle, so it may use or declare any name. */
  foreign: boolean;
  /** Names may be looked up in ways that cannot be followed, so only those inside functions are free. */
  opaque: boolean;
  /** Ordinary strings that may become part of a shader, with `HOLE` for each hole of a template. */
  shaderStrings: string[];
  /** Whether an ordinary string may spell this name. */
  spells: (name: string) => boolean;
  /** Literals that are used only to look a name up, and so can be renamed with it. */
  nameLiterals: Literal[];
}

const isEscape = (node: AnyNode | undefined): boolean =>
  node?.type === 'Identifier'
    ? /^(encodeURIComponent|escape)$/.test(node.name)
    : node?.type === 'Literal' && /^(%[\da-f]{2}|["'])$/i.test(String(node.value));

/** Swapping one `#` or quote for its escape works the same on minified markup. */
const swapsOneCharacter = ({ callee, arguments: [pattern, replacement] }: CallExpression): boolean =>
  isEscape(replacement) &&
  callee.type === 'MemberExpression' &&
  /^replace/.test(propertyName(callee.property, callee.computed) ?? '') &&
  pattern?.type === 'Literal' &&
  /^([#%"'<>&]|\[[#%"'<>&]+\])$/.test(pattern.regex?.pattern ?? String(pattern.value));

/** Templates that the program searches, cuts or patches, each with a call that does. They must stay as typed. */
export const findInspected = (flow: Flow, templates: Template[]): Map<Template, Node> => {
  const byLiteral = new Map<unknown, Template>(templates.map(template => [template.literal, template]));
  const inspected = new Map<Template, Node>();
  for (const { subject, node } of flow.inspections) {
    for (const text of textsIn(subject)) {
      const template = byLiteral.get(text.node);
      if (template && (template.language === 'glsl' || !swapsOneCharacter(node))) inspected.set(template, node);
    }
  }
  return inspected;
};

/** The arguments that go to a lookup and nowhere else: directly, or through a function such as `name => gl.getUniformLocation(program, name)`. */
const findLookupArguments = (bundle: Bundle, direct: AnyNode[]): Set<AnyNode> => {
  const found = new Set<AnyNode>(direct);
  const calls = bundle.nodes.filter(node => node.type === 'CallExpression');
  const declarators = bundle.nodes.filter(node => node.type === 'VariableDeclarator');
  for (const argument of found) {
    const parameter = argument.type === 'Identifier' ? bundle.variableOf(argument) : undefined;
    if (parameter?.defs[0]?.type !== 'Parameter') continue;
    if (!parameter.references.every(({ identifier }) => found.has(identifier as AnyNode))) continue;
    const owner = parameter.defs[0].node as AnyNode & { params: unknown[]; id?: Node };
    const position = owner.params.indexOf(parameter.identifiers[0]);
    const name = owner.type === 'FunctionDeclaration' ? owner.id : declarators.find(({ init }) => init === owner)?.id;
    const helper = name && bundle.variableOf(name);
    if (helper?.defs.length !== 1 || helper.references.some(reference => reference.isWrite() && !reference.init))
      continue;
    if (/\barguments\b/.test(bundle.code.slice(owner.start, owner.end))) continue;
    for (const call of calls) {
      const spreads = call.arguments.some(item => item.type === 'SpreadElement');
      if (bundle.variableOf(call.callee) === helper && !spreads && call.arguments[position])
        found.add(call.arguments[position]);
    }
  }
  return found;
};

export const findReach = (bundle: Bundle, flow: Flow, templates: Template[]): Reach => {
  const own = new Set<unknown>(templates.map(template => template.literal));
  const holes = templates.flatMap(template => template.literal.expressions.map(hole => flow.textAt.get(hole)));
  const sinks = flow.calls.flatMap(({ name, node }) => {
    const spread = node.arguments.findIndex(argument => argument.type === 'SpreadElement');
    const given =
      spread < 0 ? node.arguments.slice(TEXT_ARGUMENT[name], TEXT_ARGUMENT[name] + 1) : node.arguments.slice(spread);
    return given.map(argument => ({ isSource: name === 'shaderSource', argument, cell: flow.textAt.get(argument)! }));
  });
  const sources = sinks.filter(sink => sink.isSource);
  const lookups = sinks.filter(sink => !sink.isSource);
  // A parameter with no value belongs to a function that is never called.
  const isLost = ({ argument, cell }: (typeof sinks)[number]): boolean =>
    !textsIn(cell).length && bundle.variableOf(argument)?.defs[0]?.type !== 'Parameter';

  const strings = new Set(flow.strings.flatMap(text => text.parts));
  const aliased = [...WEBGL_TEXT_METHODS].some(
    name =>
      strings.has(name) || (flow.propertyUses.get(name) ?? 0) > flow.calls.filter(call => call.name === name).length,
  );
  const untraced =
    aliased ||
    !sources.some(({ cell }) => textsIn(cell).some(text => own.has(text.node))) ||
    (!lookups.length && templates.some(template => /\b(uniform|attribute)\b/.test(template.text)));

  const nameLiterals = [
    ...findLookupArguments(
      bundle,
      lookups.map(sink => sink.argument),
    ),
  ].filter(
    (node): node is Literal =>
      node.type === 'Literal' && /^\w+(\[\d+\]|\.\w+)*$/.test(String(node.value)) && typeof node.value === 'string',
  );
  for (const literal of nameLiterals) own.add(literal);
  const ordinary = (texts: Text[]): string[] => texts.flatMap(text => (own.has(text.node) ? [] : text.parts));
  const shaderCells = [...sources.map(sink => sink.cell), ...holes];

  const words = new Set<string>();
  const prefixes = new Set<string>();
  const suffixes = new Set<string>();
  /** Text that is cut up may be put together again in any order. */
  const looseLetters = new Set<string>();
  const pin = (texts: string[], joined = false, cut = false): void => {
    for (const text of texts.map(part => part.toLowerCase())) {
      for (const word of text.match(/\w+/g) ?? []) words.add(word);
      if (cut) for (const letter of text) looseLetters.add(letter);
      if (!joined) continue;
      prefixes.add(text.match(/(?<!\w)[a-z_]\w*$/)?.[0] ?? ' ');
      suffixes.add(text.match(/^\w*[a-z_]\w*/)?.[0] ?? ' ');
    }
  };
  for (const cell of shaderCells) pin(ordinary(textsIn(cell)), cell?.values.has(JOINED), cell?.values.has(CUT));
  for (const { cell } of lookups) pin(ordinary(textsIn(cell)), cell.values.has(JOINED), cell.values.has(CUT));
  if (untraced) pin(ordinary(flow.strings));

  // A name template that meets an ordinary string, in a comparison or as a key, must still equal it.
  const holdsOwn = (cell: Cell): boolean => textsIn(cell).some(text => own.has(text.node));
  for (const sides of flow.comparisons) if (sides.some(holdsOwn)) pin(ordinary(sides.flatMap(textsIn)));
  const opened = new Set<Value>();
  for (const { container, key } of flow.lookups) {
    if (!holdsOwn(key)) continue;
    for (const box of container.values) {
      if (box.kind !== 'box') continue;
      const isSame = (other: Value): boolean =>
        other.kind === 'box' && (other.standIn ?? other) === (box.standIn ?? box);
      if (opened.size === opened.add(box.standIn ?? box).size) continue;
      const otherKeys = flow.lookups.flatMap(other =>
        [...other.container.values].some(isSame) ? textsIn(other.key) : [],
      );
      pin([...box.namesRead, ...ordinary([...textsIn(box.keys), ...otherKeys])]);
    }
  }

  return {
    foreign: shaderCells.some(cell => cell?.values.has(FOREIGN) || cell?.values.has(UNSEEN)) || sources.some(isLost),
    opaque:
      untraced ||
      REFLECTION.some(name => flow.propertyUses.has(name) || strings.has(name)) ||
      lookups.some(sink => isLost(sink) || sink.cell.values.has(FOREIGN) || sink.cell.values.has(UNSEEN)),
    shaderStrings: (untraced ? flow.strings : [...new Set(shaderCells.flatMap(textsIn))]).flatMap(text =>
      own.has(text.node) ? [] : text.parts.join(HOLE),
    ),
    spells: name => {
      const lower = name.toLowerCase();
      return (
        words.has(lower) ||
        [...prefixes].some(prefix => lower.startsWith(prefix)) ||
        [...suffixes].some(suffix => lower.endsWith(suffix)) ||
        [...lower].every(letter => looseLetters.has(letter) || /\d/.test(letter))
      );
    },
    nameLiterals,
  };
};
