// Reads a module without running it: what it exports, which functions could be called from sliders, and how it calls
// `rasterize`. Whether an export is a model or a sound is decided later, from its value.

import { type ESTree, parseSync, Visitor } from 'vite';
import { UserError } from '../../shared/errors.ts';
import { isFunction } from './bindings.ts';
import type { ExportInfo, Layers, Parameter } from './protocol.ts';

type Callable = ESTree.Function | ESTree.ArrowFunctionExpression;

export interface Reading {
  exports: ExportInfo[];
  /** Top-level constants that are plain numbers. */
  numbers: Record<string, number>;
  /** `size` may be the name of a constant. */
  layers?: Pick<Layers, 'names'> & { size?: number | string };
}

const literal = (node: ESTree.Node | null | undefined): number | boolean | undefined => {
  if (node?.type === 'UnaryExpression' && node.operator === '-') {
    const value = literal(node.argument);
    return typeof value === 'number' ? -value : undefined;
  }
  const value = node?.type === 'Literal' ? node.value : undefined;
  return typeof value === 'number' || typeof value === 'boolean' ? value : undefined;
};

/** Undefined for a parameter that needs a value which no slider can give. */
const readParameter = (node: ESTree.ParamPattern): Parameter | undefined => {
  const hasDefault = node.type === 'AssignmentPattern';
  const target = hasDefault ? node.left : node;
  const other: Parameter = { name: '', kind: 'other' };
  if (target.type !== 'Identifier') return hasDefault || node.type === 'RestElement' ? other : undefined;
  const { name, optional, typeAnnotation } = target as ESTree.Node & {
    name: string;
    optional?: boolean;
    typeAnnotation?: ESTree.TSTypeAnnotation;
  };
  const type = typeAnnotation?.typeAnnotation.type;
  const initial = hasDefault ? literal(node.right) : undefined;
  const isRequired = !hasDefault && !optional;
  if (type === 'TSBooleanKeyword' || typeof initial === 'boolean') {
    return { name, kind: 'boolean', initial: isRequired ? false : initial };
  }
  const isSum = hasDefault && node.right.type === 'BinaryExpression' && /^[-*/]/.test(node.right.operator);
  if (type === 'TSNumberKeyword' || initial !== undefined || (!type && (isRequired || isSum))) {
    return { name, kind: 'number', initial: isRequired ? 1 : initial };
  }
  return isRequired ? undefined : other;
};

const describeFunction = (node: Callable, text: string): Pick<ExportInfo, 'parameters' | 'returns'> => {
  const parameters = node.params.map(readParameter);
  if (node.async || node.generator || parameters.includes(undefined)) return {};
  const type = node.returnType?.typeAnnotation;
  node.params.forEach((each, index) => {
    const parameter = parameters[index]!;
    if (each.type === 'AssignmentPattern' && parameter.kind !== 'other' && parameter.initial === undefined)
      parameter.formula = text.slice(each.right.start, each.right.end);
  });
  return { parameters: parameters as Parameter[], returns: type && text.slice(type.start, type.end) };
};

/** Nothing, if `node` is a value that could never be shown. */
export const describeExport = (name: string, node: ESTree.Node | undefined, text: string): ExportInfo[] => {
  if (!node || literal(node) !== undefined || node.type.startsWith('TSInterface')) return [];
  const callable = isFunction(node) ? describeFunction(node, text) : undefined;
  if (callable && !callable.parameters) return [];
  return [{ name, line: text.slice(0, node.start).split('\n').length, ...callable }];
};

/** The names that a statement declares, each with the node that gives its value. */
const declarations = (node: ESTree.Node | null): [string, ESTree.Node][] => {
  if (node?.type === 'FunctionDeclaration' && node.id) return [[node.id.name, node]];
  if (node?.type !== 'VariableDeclaration') return [];
  return node.declarations.flatMap(({ id, init }): [string, ESTree.Node][] => {
    if (id.type === 'Identifier') return [[id.name, init ?? id]];
    const parts = id.type === 'ArrayPattern' ? id.elements : id.type === 'ObjectPattern' ? id.properties : [];
    return parts
      .map(part => (part?.type === 'Property' ? part.value : part))
      .flatMap((part): [string, ESTree.Node][] => (part?.type === 'Identifier' ? [[part.name, part]] : []));
  });
};

/** The list is what `textures` is given if that says enough, since a game may also rasterize other things. */
const findLayers = (program: ESTree.Program, text: string): Reading['layers'] => {
  const calls: ESTree.CallExpression[] = [];
  new Visitor({ CallExpression: call => void calls.push(call) }).visit(program);
  const callsTo = (name: string): ESTree.CallExpression[] =>
    calls.filter(({ callee, arguments: [first] }) => first && callee.type === 'Identifier' && callee.name === name);
  const [outer] = callsTo('textures');
  const inner = callsTo('rasterize').find(({ start, end }) => start > outer?.start && end < outer.end);
  const drawing = inner ?? callsTo('rasterize')[0];
  const list = (inner || !drawing ? outer : drawing)?.arguments[0];
  const size = drawing?.arguments[1];
  return (
    list && {
      names: text.slice(list.start, list.end).match(/[\p{ID_Start}_$][\p{ID_Continue}$]*/gu) ?? [],
      size: size?.type === 'Identifier' ? size.name : Number(literal(size)) || undefined,
    }
  );
};

/** `path` names the module in messages, and its ending picks the language. */
export const readModule = (path: string, text: string): Reading => {
  const { program, errors } = parseSync(path, text, { sourceType: 'module' });
  if (errors.length) {
    const lines = text.slice(0, errors[0].labels[0]?.start ?? 0).split('\n');
    throw new UserError(`${path}:${lines.length}:${lines.at(-1)!.length + 1}: ${errors[0].message}`);
  }
  const declared = new Map(
    program.body.flatMap(node => declarations(node.type === 'ExportNamedDeclaration' ? node.declaration : node)),
  );
  const exported = program.body.flatMap((node): [string, ESTree.Node | undefined][] => {
    if (node.type === 'ExportDefaultDeclaration') {
      const value = node.declaration;
      return [['default', value.type === 'Identifier' ? declared.get(value.name) : value]];
    }
    // What is only passed on from another module is listed there.
    if (node.type !== 'ExportNamedDeclaration' || node.source) return [];
    const nameOf = (name: ESTree.ModuleExportName): string => (name.type === 'Literal' ? name.value : name.name);
    const listed = node.specifiers.map(({ local, exported }): [string, ESTree.Node | undefined] => [
      nameOf(exported),
      declared.get(nameOf(local)),
    ]);
    return [...declarations(node.declaration), ...listed];
  });
  const numbers = [...declared].map(([name, node]) => [name, literal(node)]);
  return {
    exports: exported.flatMap(([name, node]) => describeExport(name, node, text)),
    numbers: Object.fromEntries(numbers.filter(([, value]) => typeof value === 'number')),
    layers: /(rasterize|textures)\(/.test(text) ? findLayers(program, text) : undefined,
  };
};
