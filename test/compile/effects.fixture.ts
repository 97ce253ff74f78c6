// Programs in which something runs, throws or changes where the text does not show it, each with what it must log.

export const programs: Record<string, [source: string, logged: string]> = {
  'a parameter does not alias arguments': [
    `function hit(damage) { damage = Math.min(damage, 10); return damage + ' of ' + arguments[0] } show(hit(25), hit(4))`,
    '10 of 25,4 of 4',
  ],
  'arguments stays in its function': [
    `const first = list => list[0]; function pass(a) { first(arguments); return first(arguments) } show(pass(7))`,
    '7',
  ],
  'an error that a promise catches': [
    `const levels = [{ name: 'cave', lives: 3 }];
    await Promise.resolve('moon').then(name => levels.find(level => level.name === name).lives).then(show).catch(() => show('no such level'))`,
    'no such level',
  ],
  'a constant read before its declaration': [
    `function peek() { try { return level } catch { return 'early' } } const first = peek(); const level = 3; show(first, peek())`,
    'early,3',
  ],
  'a variable whose declaration was skipped': [
    `let read; const make = skip => { read = () => n; if (skip) return; let n = 1 }; make(true); try { show(read()) } catch { show('early') }`,
    'early',
  ],
  'a class name in toJSON': [
    `class Entity { toJSON() { return this.constructor.name } } class Goblin extends Entity {} class Dragon extends Entity {}
    show(JSON.parse(JSON.stringify([new Goblin(), new Dragon()])))`,
    'Goblin,Dragon',
  ],
  "an error's class name": [
    `class OutOfAmmo extends Error {} try { throw new OutOfAmmo() } catch (error) { show(error.constructor.name) }`,
    'OutOfAmmo',
  ],
  'a class name read while the class is made': [
    `class Bat { static kind = this.name; static own = Bat.name } show(Bat.kind, Bat.own)`,
    'Bat,Bat',
  ],
  "a frozen function's length": [
    `const commands = Object.freeze({ teleport: (x, y) => 'whoosh' }); show(commands.teleport.length)`,
    '2',
  ],
  'hasOwnProperty before a write': [
    `const bag = { coins: 3 }; function take() { const isNew = !bag.hasOwnProperty('sword'); bag.sword = 1; return isNew } show(take(), take())`,
    'true,false',
  ],
  'a date read before it changes': [
    `const day = new Date(Date.UTC(2024, 0, 10)); const today = +day; day.setUTCDate(11); show((+day - today) / 36e5)`,
    '24',
  ],
  'toString called by String': [
    `let seconds = 0; const clock = { toString: () => seconds + 's' }; function lap() { const time = String(clock); seconds += 5; return time } show(lap(), lap())`,
    '0s,5s',
  ],
  'valueOf under an unused operator': [
    `let calls = 0; const coin = { valueOf: () => ++calls }; coin + 1; -coin; Math.abs(coin); new Uint8Array(1)[0] = coin; show(calls)`,
    '4',
  ],
  'toString stored under a computed key': [
    `const shape = {}; shape[host.same('toString')] = () => 'round'; show(shape + '')`,
    'round',
  ],
  'a key that every object has': [
    `const spells = { fire: 1 }; show('fire constructor'.split(' ').map(word => typeof spells[word]))`,
    'number,function',
  ],
  'a built-in as a callback': [
    `const players = [{ score: 1 }, { score: 2 }];
    function end() { const table = players.map(Object.values); players[0].score = 0; return table.join('-') } show(end(), end())`,
    '1-2,0-2',
  ],
  'a seeded Math.random': [
    `let seed = 1; Math.random = () => ++seed; function make() { const before = seed; const rooms = Math.random(); return rooms + ':' + before } show(make(), make())`,
    '2:1,3:2',
  ],
  'built-ins replaced in other ways': [
    `let calls = 0; Object.assign(Math, { sin: () => calls++ }); globalThis.parseInt = () => calls++; globalThis.Array.isArray = () => calls++;
    Math.sin(1); parseInt('1'); Array.isArray(1); show(calls)`,
    '3',
  ],
  'field initialisers run by super()': [
    `let next = 0; class Entity { id = next++ } class Enemy extends Entity { constructor() { const count = next; super(); this.before = count } }
    show([new Enemy(), new Enemy()].map(enemy => enemy.id + ':' + enemy.before))`,
    '0:0,1:1',
  ],
  'accessors reached through super': [
    `class Slime { base = 2; get hp() { return this.base } set hp(to) { this.base = to } }
    class Big extends Slime { get hp() { return super.hp * 2 } set hp(to) { super.hp = to + 1 } }
    const big = new Big(); const before = big.hp; big.hp = 4; show(before, big.hp)`,
    '4,10',
  ],
  'a getter run by a spread': [
    `let draws = 0; const deck = { get top() { return ++draws } }; ({ ...deck }); show(draws)`,
    '1',
  ],
  'a hole is converted before the next one runs': [
    'const hand = [1, 2]; function discard() { hand.length -= 1; return hand.length } function turn() { return `${hand}/${discard()}` } show(turn(), turn())',
    '1,2/1,1/0',
  ],
  'a typed array turned into text': [
    'const at = new Float32Array(2); const quote = text => { const padded = text + "!"; return padded }; show(at.fill(3).length, quote(`${at}`))',
    '2,3,3!',
  ],
  'WebGL writes into its argument': [
    `const gl = document.getContext('webgl2'); const pixel = new Uint8Array(4);
    function step() { const before = pixel[0]; gl.readPixels(0, 0, 1, 1, 0, 0, pixel); return pixel[0] - before } show(step(), step())`,
    '1,1',
  ],
  'a function that names itself': [
    `const me = function self() { return self }; const found = new Set(); for (let n = 0; n < 2; n++) found.add(me()); show(found.size)`,
    '1',
  ],
  'typeof of a missing global': [
    `typeof missing == 0; const kind = () => missing; try { show(typeof kind()) } catch { show('threw') }`,
    'threw',
  ],
  'delete of a value': [`const n = 1; show(delete (1, n), delete (n + 1))`, 'true,true'],
  'a failed write that is caught': [
    `const fails = act => { try { act(); return 'no' } catch (error) { return error.name } };
    show(fails(() => { host.width.size = 1 }), fails(() => { new Map().size = 1 }), fails(() => { ({ get n() { return 1 } }).n = 2 }), fails(() => { undeclared = 1 }))`,
    'TypeError,TypeError,TypeError,ReferenceError',
  ],
  'a module has no this': [`show(typeof this, (() => typeof this)())`, 'undefined,undefined'],
  'a shorthand called __proto__': [`const __proto__ = { up: 1 }; show(Object.keys({ __proto__ }))`, '__proto__'],
  'a labelled continue': [
    `let late; outer: do { for (;;) continue outer; late = 1 } while (late); show(late ?? 'never')`,
    'never',
  ],
  'a default that sees a later pattern': [
    `const read = (get = () => size, { size }) => get(); show(read(undefined, { size: 3 }))`,
    '3',
  ],
  'a pattern assigned in a later argument': [`let low; show([7], ([low] = [host.width]), low)`, '7,3,3'],
  'Reflect.apply': [`show(Reflect.apply(Object.values, null, [{ points: 1 }]))`, '1'],
  'a write that needs a setter': [
    `const dial = { get level() { return 1 } }; class Hand { turn() { dial.level = 2 } } try { new Hand().turn() } catch { show('threw') }`,
    'threw',
  ],
  "an array's own join": [`let calls = 0; const list = []; list.join = () => ++calls; list + 1; show(calls)`, '1'],
  'a replacer and a match': [
    `let seen = 0; const text = 'a1b2'.replace(/\\d/g, (digit, at) => (seen += at)); const found = text.match(/(?<letter>b)/); show(text, found.index, found.groups.letter, found[1])`,
    'a1b4,2,b,b',
  ],
  'a caught error handed to a function': [
    `const report = (step, error) => step + error.name; try { JSON.parse('{') } catch (error) { show(report(1, error), report(2, error)) }`,
    '1SyntaxError,2SyntaxError',
  ],
  'one private name in a class and its heir': [
    `class Entity { #part() { return 'body' } parts() { return this.#part() } }
    class Player extends Entity { #part() { return 'hat' } parts() { return [super.parts(), this.#part()] } } show(new Player().parts())`,
    'body,hat',
  ],
  'a private method as an argument': [
    `const apply = (step, n) => step(n); class Game { #next(n) { return n + 1 } run() { show(apply(game.#next, 1), apply(game.#next, 2)) } }
    const game = new Game(); game.run()`,
    '2,3',
  ],
  'a private name used beside an inner class': [
    `class Outer { #size = host.width; sum() { const sizeOf = it => it.#size; class Inner { #size = 2; add(it) { return sizeOf(it) + this.#size } } return new Inner().add(this) } }
    show(new Outer().sum())`,
    '5',
  ],
  'an error in a bound callback': [
    `const level = host.none && { width: 1 } || undefined; const game = { start() { level.width; show('started') } };
    await Promise.resolve().then(game.start.bind(game)).catch(() => show('no level'))`,
    'no level',
  ],
  'a bound constructor': [
    `class Enemy { constructor(kind, place) { this.place = place } } const Bat = Enemy.bind(null, 'bat'); show(new Bat(3).place)`,
    '3',
  ],
  'an optional call of a bracketed chain': [
    `const hooks = host.none ? { done: () => true } : null; show((hooks?.done)?.() ? 'done' : 'not done')`,
    'not done',
  ],
  'an unread field that hides a setter': [
    `let calls = 0; class Base { set hp(to) { calls++ } } class Hero extends Base { hp = 0; hit() { this.hp = 5 } } new Hero().hit(); show(calls)`,
    '0',
  ],
  'an array as a prototype': [
    `function Stack() {} Stack.prototype = []; const stack = new Stack(); stack.push(4); show(stack.length, stack[0])`,
    '1,4',
  ],
  'an unread assignment that is called': [
    `const hero = { isSelf() { return this === hero } }; const memory = {}; show((memory.last = hero.isSelf)(), hero.isSelf())`,
    'false,true',
  ],
  "an iterator's own next": [
    `const steps = [1, 2].values(); let n = 0; steps.next = () => ({ done: n++ > 0, value: 'own' }); show(...steps)`,
    'own',
  ],
  'an object that concat spreads': [
    `const pack = { length: 1, 0: { hp: 1 }, [Symbol.isConcatSpreadable]: true }; show([].concat(pack)[0].hp)`,
    '1',
  ],
  'Array.from with another this': [
    `let made = 0; class List { constructor() { made++ } } Array.from.call(List, [1]); show(made)`,
    '1',
  ],
  'a table that looks like an enum': [
    `const table = {}; let Kind = table; Kind = (function (Kind) { Kind.up = 1; return Kind })(Kind || {}); show(table.up)`,
    '1',
  ],
  'what symbols and weak maps lack and have': [
    `show(Symbol.iterator.description, typeof new WeakMap().size)`,
    'Symbol.iterator,undefined',
  ],
  "a function's own properties": [
    `function Maker() {} function take$1() {} show(Maker.hasOwnProperty('prototype'), take$1.name)`,
    'true,take$1',
  ],
  'a constructor handed to a helper': [
    `const make = Maker => new Maker(2); show(host.width > 1 ? make(function (size) { return { size } }).size : 0)`,
    '2',
  ],
  'a function in a private field': [
    `class Hero { #step = () => 1; label() { return this.#step.name } } show(new Hero().label())`,
    '#step',
  ],
  'values listed without their names': [
    `const bag = { coins: 1, gems: 2 }; bag.keys = 3; show(Object.values(bag))`,
    '1,2,3',
  ],
  'a loop over its own variable': [
    `try { for (const step of [step]); } catch (error) { show(error.name) }`,
    'ReferenceError',
  ],
  'a regular expression after await': [`show((await /a/).source)`, 'a'],
  'an async generator that returns a value': [
    `const order = []; const steps = async function* () { try { return (() => { order.push(1) })() } finally { order.push(3) } };
    const done = steps().next(); order.push(2); await done; show(order)`,
    '1,2,3',
  ],
};
