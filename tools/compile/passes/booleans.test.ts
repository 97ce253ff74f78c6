import { numberBooleans } from './booleans.ts';
import { testsOf } from './pass.fixture.ts';

const { rewrites, leaves } = testsOf(numberBooleans);

const CHANGED = {
  'a variable that is only tested': `let on = true; if (on) { on = false; } log(!on, on ? 1 : 2);`,
  'a property, also of a copy': `const hero = { on: true }; hero.on = false; const { on } = { ...hero }; log(!on);`,
  'an argument and a result': `const same = (on = false) => on; log(!same(true));`,
  'the answer to `filter`': `log([1].filter(() => true));`,
  'a factor': `let on = true; log(on * 2);`,
};
for (const [title, code] of Object.entries(CHANGED)) {
  const numbered = code.replaceAll('true', '1').replaceAll('false', '0');
  const split = numbered.replace('const { on } = { ...hero };', 'const whole = { ...hero }; const on = whole.on;');
  rewrites(`writes a number for ${title}`, code, split);
}

leaves('one that is shown', `let on = true; log(on);`);
leaves('one that is compared', `let on = true; log(on === unknown(1));`);
leaves('one that is added to a text', `let on = true; log(on + '');`);
leaves('one that `&&` hands on', `let on = false; log(on && 1);`);
leaves('one that a logical assignment hands on', `let on = true; log((on ||= 2));`);
leaves('a `case`', `switch (unknown(1)) { case true: log(1); default: log(2); }`);
leaves('a property of an object that is shown', `log({ on: true });`);
leaves('a property of a copy that is shown', `const hero = { on: true }; log({ ...hero });`);
leaves('a property among listed values', `log(Object.values({ on: true })[0]);`);
leaves('a property that is read by a string', `const hero = { on: true }; log(hero['on']);`);
leaves('a property with a setter', `const hero = { set on(value) { log(value); } }; hero.on = true;`);
leaves('an item', `log([true][0]);`);
leaves('an argument that is read from `arguments`', `function show() { log(arguments[0]); } show(true);`);
leaves('an argument after a spread', `const show = (a, b, c) => log(c); show(...[1, 2], true);`);
leaves('an argument in a rest', `const show = (...all) => log(all[1]); show(1, true);`);
leaves('a result that `map` keeps', `log([1].map(() => true));`);
leaves('a result that the browser gets', `log(unknown(() => true)());`);
leaves('a result in a promise', `const ask = async () => true; log(await ask());`);
leaves('a variable that `eval` reads', `let on = true; log(!eval('typeof on'));`);
