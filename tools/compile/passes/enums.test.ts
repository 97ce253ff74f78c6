import { dropEnumTables } from './enums.ts';
import { testsOf } from './pass.fixture.ts';

const { rewrites, leaves } = testsOf(({ program }) => dropEnumTables(program));

const FILL = `function (Side) { Side[Side['Left'] = -1] = 'Left'; Side['Right'] = 'right'; return Side; }`;
const caught = code => `try { (() => { ${code} })(); log('went on'); } catch { log('threw'); }`;

rewrites('drops a table that nothing reads', `var Side = (${FILL})(Side || {}); log(-1);`, `let Side; log(-1);`);

leaves('a table that is read', `var Side = (${FILL})(Side || {}); log(Side[-1]);`);
leaves('a table that is made in two parts', `var Side = unknown({}); Side = (${FILL})(Side || {}); log(1);`);
leaves('a table that is assigned elsewhere', `let Side; Side = globalThis; Side = (${FILL})(Side || {}); log(Right);`);
leaves(
  'a table that a loop gives',
  `const seen = {}; for (let Side of [seen]) Side = (${FILL})(Side || {}); log(seen);`,
);
leaves('a table that is made too early', caught(`Side = (${FILL})(Side || {}); let Side;`));
leaves('a variable that has a value', `const seen = {}; let Side = seen; Side = (${FILL})(Side || {}); log(seen);`);
leaves('a table in a global', `globalThis.Side = 0; Side = (${FILL})(Side || {}); log(globalThis.Side);`);
leaves('a table in a parameter', `const seen = {}; (Side => { Side = (${FILL})(Side || {}); })(seen); log(seen);`);
leaves('a call that fills another object', `const seen = {}; var Side = (${FILL})(Side || seen); log(seen);`);
leaves('a call that starts from another variable', `const seen = {}; var Side = (${FILL})(seen || {}); log(Side);`);
leaves('a call with another operator', caught(`var Side = (${FILL})(Side && {})`));
leaves('a call whose object is not empty', `var Side = (${FILL})(Side || { first: log('made') });`);
leaves('a call with a second argument', `var Side = (${FILL})(Side || {}, log('given'));`);
leaves('a call of a function from elsewhere', `var Side = log(Side || {});`);
leaves('a member that is computed', `var Side = (function (Side) { Side['Left'] = log('computed'); })(Side || {});`);
leaves(
  'a store into another object',
  `const seen = {}; var Side = (Side => { seen['Left'] = 1; })(Side || {}); log(seen);`,
);
leaves('a second parameter', `var Side = (function (Side, other = log('default')) { return Side; })(Side || {});`);
leaves('a body that throws', caught(`var Side = (function (Side) { throw 1; })(Side || {})`));
leaves('a store into a missing member', caught(`var Side = (Side => { Side['a']['b'] = 1; })(Side || {})`));
leaves('a value that throws', caught(`var Side = (Side => { Side['a'] = +1n; })(Side || {})`));
leaves('a key that is computed', `var Side = (Side => { Side[log('key')] = 1; })(Side || {});`);
leaves('an assignment that reads the member first', caught(`var Side = (Side => { Side['a'] *= 1n; })(Side || {})`));
