import { originalPositionFor, TraceMap } from '@jridgewell/trace-mapping';
import { describe, expect, test } from 'vitest';
import { defaultKnobs } from '../knobs.ts';
import { finish } from './finish.ts';
import { expectSameLogs, runModule, runScript } from './pass.fixture.ts';

// The input is Terser's output, so it has no spaces.
const finished = (code, { knobs = {}, ...options } = {}) =>
  finish(code, { knobs: { ...defaultKnobs, ...knobs }, strict: false, withMap: false, ...options });

const rewrites = (title, input, output, options?) =>
  test(title, () => {
    expect(finished(input, options).code).toBe(output);
    expectSameLogs(runModule(input), runScript(output));
  });
const leaves = (title, input, options?) => rewrites(`leaves ${title}`, input, input, options);

describe('the wrapper', () => {
  rewrites('is not needed without declarations, and nor is the last semicolon', 'log(1);', 'log(1)');
  rewrites('is a block around `let`', 'let a=1;log(a);', '{let a=1;log(a)}');
  rewrites('is a function around `var`', '{var a=1}log(a);', '(()=>{{var a=1};log(a)})()');
  rewrites('is a function around a declared function', 'function a(){}log(1);', '(()=>{function a(){};log(1)})()');
  rewrites('is async around `await`', 'log(await 1);', '(async()=>{log(await 1)})()');
  rewrites(
    'is async around `for await`',
    'for await(let a of[1])log(a)',
    '(async()=>{for await(let a of[1])log(a)})()',
  );
  rewrites('starts with strict mode, if that is asked for', 'log(1);', '"use strict";log(1)', { strict: true });
  leaves('`var` and `await` within a function', '(async()=>{var a=1;log(a);await a})()');
  leaves('a last semicolon that is the body of a loop', 'for(;log(1););');
  test('is nothing around nothing', () => expect(finished('', { strict: true }).code).toBe(''));
});

describe('text', () => {
  rewrites('goes in backticks, with real line breaks', 'log("a\\nb",`c\\nd`)', 'log(`a\nb`,`c\nd`)');
  leaves('quotes when the knob is off', 'log("a")', { knobs: { backticks: 0 } });
  leaves('quotes around what a template reads differently', 'log("`","${a}","\\r")');
  leaves('a quoted key and a directive', 'log({"a b":1},(()=>{"use strict"})())');
  leaves('a backslash before an n, and the text of a tag', 'log(`\\\\n`,String.raw`\\n`)');
});

describe('a statement that ends in a brace', () => {
  rewrites('gets a semicolon', 'if(log(1)){}else{log(2)}{}log(3)', 'if(log(1)){}else{log(2)};{};log(3)');
  rewrites('gets one in a case', 'switch(1){case 1:{}log(1)}', 'switch(1){case 1:{};log(1)}');
  leaves('a class member, and a last statement', 'log(new class{a(){}b(){if(1){}}}().b())');
  leaves('it when the knob is off', '{}log(1)', { knobs: { semicolons: 0 } });
});

describe('numbers', () => {
  rewrites('have their thousands written out', 'log(12e3,1e4,1e3.toFixed())', 'log(12000,1e4,1e3.toFixed())');
  leaves('thousands when the knob is off', 'log(1e3)', { knobs: { thousands: 0 } });
  rewrites('become short fractions', 'log(.016666666666666666,2+.3333333333333333*3)', 'log(1/60,2+1/3*3)');
  rewrites(
    'get brackets where an operator binds as tightly',
    'log(2/.3333333333333333,.3333333333333333**2,-.3333333333333333,.3333333333333333.toFixed())',
    'log(2/(1/3),(1/3)**2,-(1/3),(1/3).toFixed())',
  );
  rewrites('get a space after a keyword', 'log((()=>{return.3333333333333333})())', 'log((()=>{return 1/3})())');
  leaves('short numbers, and those that are no small fraction', 'log(.125,3.141592653589793,12345.333333333334)');
  leaves('a number beside a key', 'log({.3333333333333333:1,[.6666666666666666]:2})');
});

describe('names', () => {
  const renaming = { pinned: [], knobs: { alphabet: 1, topNames: 0 } };
  rewrites('are spelled out in a shorthand', 'let x=1;log({x})', '{let a=1;log({x:a})}', renaming);
  rewrites('make a shorthand where they can', 'let{a:x=1}={};log({a:x})', '{let{a=1}={};log({a})}', renaming);
  rewrites('make none of a computed key', 'let x=1;log({[x]:x})', '{let a=1;log({[a]:a})}', renaming);
  rewrites('of a lone parameter get brackets', '[1].map(a=>log(a))', '[1].map((a)=>log(a))');
  leaves('a lone parameter when the knob is off', '[1].map(a=>log(a))', { knobs: { brackets: 0 } });
  leaves('other lists of parameters', '[1].map((a,b)=>log(a)).map(()=>log(2))');
});

test("import.meta becomes the page's address", () => {
  const { code } = finished('log(import.meta.url,import.meta)');
  expect(code).toBe('log(location.href,({url:location.href}))');
  expect(runScript(code)).toEqual(["[ 'page.html', { url: 'page.html' } ]"]);
});

test('an import is refused', () => {
  expect(() => finished('import"three"')).toThrow('The game imports three, which is not in the project');
});

test('the map leads back past the wrapper', () => {
  const { code, map } = finished('let a=1;log(a)', { strict: true, withMap: true });
  const place = originalPositionFor(new TraceMap(map), { line: 1, column: code.indexOf('log') });
  expect(place.column).toBe('let a=1;'.length);
});
