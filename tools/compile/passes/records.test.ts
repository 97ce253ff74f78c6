import { testsOf } from './pass.fixture.ts';
import { makeRecords } from './records.ts';

const { rewrites, leaves } = testsOf(makeRecords);
const withBox = (members, code = 'log(new Box(1).size);') => `const Box = class { ${members} }; ${code}`;
const FILLS = 'constructor(size) { this.size = size; }';

rewrites(
  'makes a function of a class that only fills in properties',
  withBox('constructor(size = 1) { this.size = size; this.half = size / 2; }', 'log(new Box(4).half, new Box().size);'),
  `const Box = (size = 1) => ({ size: size, half: size / 2 }); log(Box(4).half, Box().size);`,
);

leaves('a method', withBox(`${FILLS} go() {}`));
leaves('a parent', `class A {} const Box = class extends A { constructor() { super(); } }; log(!new Box());`);
leaves('another step', withBox('constructor(size) { this.size = size; log(1); }'));
leaves('a value that reads `this`', withBox('constructor(size) { this.a = size; this.size = this.a; }'));
leaves('a default that reads `this`', withBox('constructor(size, none = this.a) { this.size = none; }'));
leaves('a property that is set twice', withBox('constructor(size) { this.size = 2; this.size = size; }'));
leaves('`instanceof`', withBox(FILLS, 'log(new Box(1) instanceof Box);'));
leaves('an instance that the browser gets', withBox(FILLS, 'log(new Box(1));'));
leaves('an instance that is asked for its class', withBox(FILLS, 'log(new (new Box(1).constructor)(2).size);'));
leaves('its own name', `const Box = class Self { constructor() { this.size = !Self; } }; log(new Box().size);`);
