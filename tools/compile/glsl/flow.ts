// Works out which strings each expression of a bundle may hold, ignoring order and conditions.
// Containers are told apart by where they were made, and named properties as properties.ts says.
// What comes from the browser is marked as unseen, or as foreign where it is known to be text.

import type { AnyNode, CallExpression, Class, Function as FunctionNode, NewExpression, Node } from 'acorn';
import { type Bundle, childrenOf, propertyName } from '../markup/bundle.ts';
import {
  callGlobal,
  callMethod,
  DOM_NUMBER,
  DOM_TEXT,
  DOM_TEXT_OR_FIELD,
  INSPECTING,
  isModelled,
  searchedIn,
} from './builtins.ts';
import { type Callable, type Cell, FOREIGN, JOINED, Solver, type Text, UNSEEN } from './cells.ts';
import { emptyFlow, type Flow, type Place } from './findings.ts';
import { findHelpers, isLocalTo } from './helpers.ts';
import { Properties } from './properties.ts';

/** The browser calls its own handlers, such as `onmessage`. */
const HANDLER = /^on[a-z]+$/;

/** How many boxes or functions one cell tells apart, at each attempt. With the last, the work is bounded. */
const PRECISIONS = [Infinity, 40, 8];

/** Undefined if the work is too much for a program of so many `nodes`. */
const attempt = (bundle: Bundle, watchedMethods: Set<string>, solver: Solver, nodes: number): Flow | undefined => {
  const flow = emptyFlow();
  const helpers = findHelpers(bundle);
  const slots = new Map<unknown, Cell>();
  const doubtfulReads: [Cell, Cell][] = [];
  const slot = (key: unknown): Cell => slots.get(key) ?? slots.set(key, solver.cell()).get(key)!;
  const properties = new Properties(bundle, solver, slot);
  // An object turns into text through its `toString` alone; an array shows its contents.
  const objectText = solver.textOf(solver.call(slot('toString'), []));
  const newObject = (): Cell => solver.cell({ ...solver.box(), text: objectText, isList: false });
  const emptyCallable = (): Callable => ({
    kind: 'function',
    parameters: [],
    rest: solver.cell(),
    result: solver.cell(),
  });
  const ownGlobals = new Set(
    bundle.nodes.flatMap(node =>
      node.type === 'AssignmentExpression' && node.left.type === 'Identifier' && !bundle.variableOf(node.left)
        ? node.left.name
        : [],
    ),
  );
  const instances = newObject();
  // A global is a property of `window`, so it shares the slot of its name.
  const variable = (node: Node & { name: string }, { copy }: Place): Cell => {
    const declared = bundle.variableOf(node);
    if (!declared || !copy || !isLocalTo(declared, copy.helper)) return slot(declared ?? node.name);
    return copy.locals.get(declared) ?? copy.locals.set(declared, solver.cell()).get(declared)!;
  };
  const noteText = (node: Node, cell: Cell): void =>
    solver.pour(solver.textOf(cell), flow.textAt.get(node) ?? flow.textAt.set(node, solver.cell()).get(node)!);
  const noteCell = (node: Node, cell: Cell): Cell => {
    (flow.cellsAt.get(node) ?? flow.cellsAt.set(node, []).get(node)!).push(cell);
    return cell;
  };
  const calleeOf = (node: AnyNode, place: Place): Cell => {
    const [helper, depth] = [helpers.get(bundle.variableOf(node)), (place.copy?.depth ?? 0) + 1];
    if (!helper || depth > 2) return evaluate(node, place);
    return defineFunction({ ...helper, id: null }, { self: instances, copy: { helper, depth, locals: new Map() } });
  };

  const text = (parts: string[], node: Node): Cell => {
    const value: Text = { kind: 'text', parts, node };
    flow.strings.push(value);
    return solver.cell(value);
  };

  const read = (container: Cell, key: string | Cell): Cell => {
    if (typeof key !== 'string') {
      flow.lookups.push({ container, key });
      return solver.contentsOf(container);
    }
    flow.propertyUses.set(key, (flow.propertyUses.get(key) ?? 0) + 1);
    const result = properties.read(container, key);
    if (key === 'length') return result;
    if (DOM_TEXT.test(key)) solver.add(result, FOREIGN);
    if (DOM_TEXT_OR_FIELD.test(key)) doubtfulReads.push([container, result]);
    if (key === 'constructor') solver.add(result, UNSEEN);
    if (key === 'raw') solver.pour(container, result);
    solver.watch(container, value => {
      if (value === UNSEEN) flow.browserReads.add(key);
      if (value === FOREIGN || (value === UNSEEN && !DOM_NUMBER.test(key))) solver.add(result, value);
      if (value.kind === 'function' && key === 'name') solver.add(result, UNSEEN);
      if (value.kind !== 'box') return;
      value.namesRead.add(key);
      // Otherwise `list.map` would seem to be one of the list's elements.
      if (key in Array.prototype) return;
      if (value.isList) solver.watch(value.keys, () => solver.pour(value.keyed, result));
      else solver.pour(value.keyed, result);
    });
    return result;
  };

  const write = (container: Cell, key: string | Cell, value: Cell): void => {
    const named = typeof key === 'string';
    if (named && HANDLER.test(key)) solver.callFromOutside(value);
    if (named) properties.write(container, key, value);
    else flow.lookups.push({ container, key });
    const keys = named ? solver.cell({ kind: 'text', parts: [key] }) : solver.textOf(key);
    solver.eachBox(container, box => {
      solver.pour(value, named ? box.all : box.keyed);
      solver.pour(keys, box.keys);
    });
  };

  const keyOf = (key: AnyNode, computed: boolean, place: Place): string | Cell =>
    propertyName(key, computed) ?? evaluate(key, place);

  const assign = (target: AnyNode | null, value: Cell, place: Place): void => {
    if (target?.type === 'ArrayPattern' || target?.type === 'ObjectPattern') noteCell(target, value);
    if (target?.type === 'Identifier') {
      solver.pour(value, variable(target, place));
      if (!bundle.variableOf(target) && HANDLER.test(target.name)) solver.callFromOutside(value);
    } else if (target?.type === 'MemberExpression') {
      write(evaluate(target.object, place), keyOf(target.property, target.computed, place), value);
    } else if (target?.type === 'AssignmentPattern') {
      assign(target.left, solver.union(value, evaluate(target.right, place)), place);
    } else if (target?.type === 'RestElement') assign(target.argument, value, place);
    else if (target?.type === 'VariableDeclaration') assign(target.declarations[0].id, value, place);
    else if (target?.type === 'ArrayPattern') {
      for (const item of target.elements)
        assign(item, item?.type === 'RestElement' ? value : solver.contentsOf(value), place);
    } else if (target?.type === 'ObjectPattern') {
      for (const item of target.properties) {
        if (item.type === 'RestElement') assign(item, value, place);
        else assign(item.value, read(value, keyOf(item.key, item.computed, place)), place);
      }
    }
  };

  const defineFunction = (node: FunctionNode, outer: Place): Cell => {
    const callable = emptyCallable();
    const place = { ...outer, callable };
    for (const parameter of node.params) {
      if (parameter.type === 'RestElement') assign(parameter, solver.cell(solver.box(callable.rest)), place);
      else assign(parameter, (callable.parameters[callable.parameters.length] = solver.cell()), place);
    }
    const body = evaluate(node.body, place);
    if (node.expression) solver.pour(body, callable.result);
    if (node.body.type === 'MemberExpression') noteText(node.body, body);
    if (node.id) solver.add(variable(node.id, outer), callable);
    return solver.cell(callable);
  };

  const defineMember = (owner: Cell, key: string | Cell, kind: string, value: Cell): void => {
    if (kind === 'set' && typeof key === 'string') solver.call(value, [slot(key)]);
    write(owner, key, kind === 'get' ? solver.call(value, []) : value);
  };

  const defineClass = (node: Class, outer: Place): Cell => {
    const place = {
      ...outer,
      self: instances,
      parentClass: node.superClass ? evaluate(node.superClass, outer) : undefined,
    };
    let result = place.parentClass ?? solver.cell(emptyCallable());
    for (const member of node.body.body) {
      if (member.type === 'StaticBlock') evaluate(member, place);
      else {
        const [kind, value] = [
          'kind' in member ? member.kind : 'init',
          member.value ? evaluate(member.value, place) : solver.cell(),
        ];
        if (kind === 'constructor') result = value;
        else defineMember(instances, keyOf(member.key, member.computed, place), kind, value);
      }
    }
    if (node.id) solver.pour(result, variable(node.id, outer));
    return result;
  };

  const madeBy = (maker: AnyNode): Cell => {
    if (bundle.variableOf(maker)) return instances;
    // A map has a model of its own, which keeps its keys apart from its values.
    return maker.type === 'Identifier' && /^(Weak)?Map$/.test(maker.name) ? solver.cell() : newObject();
  };

  const callBuiltIn = (owner: string, name: string | undefined, args: Cell[]): Cell => {
    if (owner === 'Object' && name === 'assign' && args[0])
      properties.copy(solver.union(...args.slice(args.length > 1 ? 1 : 0)), args[0]);
    return callGlobal(solver, owner, name, args);
  };

  const call = (node: CallExpression | NewExpression, place: Place): Cell => {
    const args = node.arguments.map(argument => evaluate(argument, place));
    const spreadAt = node.arguments.findIndex(argument => argument.type === 'SpreadElement');
    const invoke = (callee: Cell): Cell =>
      spreadAt < 0
        ? solver.call(callee, args)
        : solver.call(callee, args.slice(0, spreadAt), solver.union(...args.slice(spreadAt)));
    const { callee } = node;
    const owner = callee.type === 'MemberExpression' ? callee.object : callee;
    const name = callee.type === 'MemberExpression' ? propertyName(callee.property, callee.computed) : undefined;
    const results = node.type === 'NewExpression' ? [madeBy(owner)] : [];
    if (owner.type === 'Identifier' && !bundle.variableOf(owner)) results.push(callBuiltIn(owner.name, name, args));
    if (callee.type === 'Super') invoke(place.parentClass ?? solver.cell());
    else if (name === undefined || node.type === 'NewExpression') results.push(invoke(calleeOf(callee, place)));
    else {
      const receiver = evaluate(owner, place);
      results.push(invoke(noteCell(callee, read(receiver, name))), callMethod(solver, receiver, name, args));
      if (INSPECTING.has(name) && (args.length || name !== 'slice')) flow.inspections.push({ subject: receiver, node });
      if ((name === 'test' || name === 'exec') && args[0]) flow.inspections.push({ subject: args[0], node });
      if (name === 'includes' || name === 'indexOf' || name === 'has' || name === 'get') {
        flow.comparisons.push([searchedIn(solver, receiver), args[0] ?? solver.cell()]);
      }
      if (watchedMethods.has(name)) {
        flow.calls.push({ name, node });
        node.arguments.forEach((argument, index) => noteText(argument, args[index]));
      }
    }
    return solver.union(...results);
  };

  const evaluate = (node: AnyNode, place: Place): Cell => noteCell(node, follow(node, place));

  const follow = (node: AnyNode, place: Place): Cell => {
    const of = (child: AnyNode): Cell => evaluate(child, place);
    const joined = (...cells: Cell[]): Cell => {
      flow.joins.push(solver.union(solver.textOf(solver.union(...cells)), solver.cell(JOINED)));
      return flow.joins.at(-1)!;
    };
    switch (node.type) {
      case 'Literal':
        if (node.regex) return solver.cell(UNSEEN);
        return typeof node.value === 'string' ? text([node.value], node) : solver.cell();
      case 'TemplateLiteral':
      case 'TaggedTemplateExpression': {
        const literal = node.type === 'TemplateLiteral' ? node : node.quasi;
        const own = text(
          literal.quasis.map(quasi => quasi.value.cooked ?? quasi.value.raw),
          literal,
        );
        const holes = literal.expressions.map(of);
        literal.expressions.forEach((hole, index) => noteText(hole, holes[index]));
        const whole = holes.length ? joined(own, ...holes) : own;
        if (node.type === 'TemplateLiteral' || bundle.plainTags.has(node)) return whole;
        return solver.union(whole, solver.call(of(node.tag), [solver.cell(solver.box(own)), ...holes]));
      }
      case 'Identifier':
        if (node.name === 'arguments' && place.callable) return solver.cell(solver.box(place.callable.rest));
        if (bundle.variableOf(node) || isModelled(node.name) || ownGlobals.has(node.name)) return variable(node, place);
        return solver.union(variable(node, place), solver.cell(UNSEEN));
      case 'ThisExpression':
      case 'Super':
        return place.self;
      case 'ArrayExpression':
        return solver.cell(solver.box(...node.elements.flatMap(item => (item ? of(item) : []))));
      case 'SpreadElement':
        return solver.contentsOf(of(node.argument));
      case 'ObjectExpression': {
        const object = newObject();
        properties.addLiteral(object);
        const inner = { ...place, self: solver.union(object, place.self) };
        for (const item of node.properties) {
          if (item.type === 'SpreadElement') callBuiltIn('Object', 'assign', [object, of(item.argument)]);
          else defineMember(object, keyOf(item.key, item.computed, place), item.kind, evaluate(item.value, inner));
        }
        return object;
      }
      case 'MemberExpression':
        return read(of(node.object), keyOf(node.property, node.computed, place));
      case 'CallExpression':
      case 'NewExpression':
        return call(node, place);
      case 'FunctionDeclaration':
      case 'FunctionExpression':
      case 'ArrowFunctionExpression':
        return defineFunction(node, place);
      case 'ClassDeclaration':
      case 'ClassExpression':
        return defineClass(node, place);
      case 'VariableDeclarator':
        if (node.init) assign(node.id, of(node.init), place);
        break;
      case 'AssignmentExpression': {
        let value = of(node.right);
        if (node.operator === '+=') value = joined(of(node.left), value);
        else if (/^(\|\||&&|\?\?)=/.test(node.operator)) value = solver.union(of(node.left), value);
        else if (node.operator !== '=') break;
        assign(node.left, value, place);
        return value;
      }
      case 'BinaryExpression': {
        const sides: [Cell, Cell] = [of(node.left), of(node.right)];
        if (node.operator === '+') return joined(...sides);
        if (node.operator === 'in') flow.lookups.push({ container: sides[1], key: sides[0] });
        if (/^[=!]=/.test(node.operator)) flow.comparisons.push(sides);
        break;
      }
      case 'LogicalExpression':
        return solver.union(of(node.left), of(node.right));
      case 'ConditionalExpression':
        of(node.test);
        return solver.union(of(node.consequent), of(node.alternate));
      case 'SequenceExpression':
        return node.expressions.map(of).at(-1)!;
      case 'ChainExpression':
        return of(node.expression);
      case 'AwaitExpression':
        return of(node.argument);
      case 'ReturnStatement':
      case 'YieldExpression':
        if (node.argument && place.callable) {
          const value = of(node.argument);
          const yields = node.type === 'YieldExpression' && !node.delegate;
          solver.pour(yields ? solver.cell(solver.box(value)) : value, place.callable.result);
        }
        return solver.cell(UNSEEN);
      case 'ForOfStatement':
      case 'ForInStatement':
        assign(node.left, solver[node.type === 'ForOfStatement' ? 'contentsOf' : 'keysOf'](of(node.right)), place);
        of(node.body);
        break;
      case 'CatchClause':
        assign(node.param ?? null, solver.cell(UNSEEN), place);
        of(node.body);
        break;
      case 'SwitchStatement': {
        const subject = of(node.discriminant);
        for (const { test, consequent } of node.cases) {
          if (test) flow.comparisons.push([subject, of(test)]);
          consequent.forEach(of);
        }
        break;
      }
      default:
        childrenOf(node).forEach(of);
    }
    return solver.cell();
  };

  evaluate(bundle.program, { self: instances });
  flow.markupWritten = solver.textOf(solver.union(...['innerHTML', 'outerHTML', 'srcdoc'].map(slot)));
  if (!solver.solve(nodes)) return undefined;
  properties.giveUpOnLost();
  if (!solver.solve(nodes)) return undefined;
  // `.value` of something that the program never made belongs to the browser.
  const isUnknown = (cell: Cell): boolean => [...cell.values].every(value => value === UNSEEN);
  for (const [container, result] of doubtfulReads)
    if (isUnknown(container) && isUnknown(result)) solver.add(result, FOREIGN);
  solver.solve(Infinity);
  solver.spreadTexts();
  return flow;
};

export const traceFlow = (bundle: Bundle, watchedMethods: Set<string>): Flow => {
  for (let at = 0; ; at++) {
    const nodes = at < PRECISIONS.length - 1 ? bundle.nodes.length : Infinity;
    const flow = attempt(bundle, watchedMethods, new Solver(PRECISIONS[at]), nodes);
    if (flow) return flow;
  }
};
