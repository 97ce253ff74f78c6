import { orderKeys } from './keys.ts';
import { testsOf } from './pass.fixture.ts';

const { rewrites, leaves } = testsOf(context => orderKeys(context, new Set(['A', 'B', 'AA'])));

rewrites(
  'sorts the new names, after those that stayed',
  `const box = { AA: 1, B: unknown(2), y: 3, x: 4, A: 5 }; log(box.A);`,
  `const box = { y: 3, x: 4, A: 5, B: unknown(2), AA: 1 }; log(box.A);`,
);

leaves('values with effects', `const box = { B: log(1), A: log(2) }; log(box.A);`);
leaves('a value that another changes', `let turn = 0; const box = { B: turn++, A: turn }; log(box.A);`);
leaves('a pause', `const box = { B: await 1, A: 2 }; log(box.A);`);
leaves('a spread', `const box = { B: 1, ...{ A: 3 }, A: 2 }; log(box.A);`);
leaves('an object whose values are listed', `log(Object.values({ B: 1, A: 2 }));`);
leaves('an object whose copy is shown', `const box = { B: 1, A: 2 }; log({ ...box });`);
