import { expect, test } from 'vitest';
import { minifyHtml } from './page.ts';
import { minifyTemplates } from './templates.ts';

const TAGS =
  'const join = (parts, ...values) => String.raw({ raw: parts }, ...values), svg = join, css = join, html = join;';
const evaluate = (code: string) => new Function(`return ${minifyTemplates(`(() => { ${code} })()`).code}`)();

test.each([
  [
    'svg`\n  <g>\n    <rect x = "0.50" fill="#ffcc00" ></rect> <!-- no -->\n  </g>`',
    '<g><rect x=".5" fill="#fc0"/></g>',
  ],
  ['svg`<path d="M 0 0 L ${1} ${-2} -3.0 4 Z" />`', '<path d="M0 0L1 -2-3 4Z"/>'],
  ['svg`<text> a  <tspan>b</tspan> </text>`', '<text> a  <tspan>b</tspan> </text>'],
  ['svg`<g>\r\n  <g />\r\n</g>`', '<g><g/></g>'],
  ['css`a :hover { margin : 0.50em ${2}px ; }`', 'a :hover{margin:.5em 2px}'],
  ['css`a { --tint : #ff0000 ; color : #ff0000 }`', 'a{--tint:#ff0000;color:#f00}'],
  ['css`a { content : " \\` \\${ \\\\ " }`', 'a{content:" ` ${ \\ "}'],
  ['html`<p class="big">\n  one   <b>two</b> ${3}\n</p>`', '<p class=big>one <b>two</b> 3</p>'],
  ['html`<pre> a  b </pre> <i title="${"x y"}"></i>`', '<pre> a  b </pre> <i title="x y"></i>'],
])('%s gives %s', (template, expected) => expect(evaluate(`${TAGS} return ${template}`)).toBe(expected));

test('a tag that only joins is removed, and any other is still called', () => {
  expect(minifyTemplates(`${TAGS} use(svg\`<g />\`)`).code).toContain('use( `<g/>`)');
  expect(evaluate('const html = parts => parts.length; return html`<b>${1}</b>`')).toBe(2);
});

test('a template that the program searches stays as typed', () => {
  expect(evaluate(`${TAGS} return svg\`<g fill="#ff0000" />\`.replace('#ff0000', 'blue')`)).toBe('<g fill="blue" />');
});

test('a hole in a comment still runs', () => {
  expect(evaluate(`${TAGS} let runs = 0; svg\`<g /><!-- \${runs++} -->\`; return runs`)).toBe(1);
});

test('pages and sheets shrink, and what cannot be parsed is kept', () => {
  expect(minifyHtml('<style>\na {\r\n  color: #ff0000;\r\n}</style>')).toBe('<style>a{color:#f00}</style>');
  expect(minifyHtml('<style>:root { --tint: #ff0000; }</style>')).toBe('<style>:root{--tint:#ff0000}</style>');
  expect(minifyHtml('<canvas id="view"></canvas>\n<!-- no -->')).toBe('<canvas id=view></canvas>');
  expect(minifyHtml('<p>1 < 2')).toContain('1 < 2');
});

const FILTER = 'svg`<filter id="grain"><feFlood result="paint"/><feTile in="paint"/></filter>`';

test('the names inside an image are shortened together', () => {
  const user = 'svg`<g filter="url(#grain)" style="filter: url(#grain)"/><use href="#grain"/>`';
  expect(evaluate(`${TAGS} return ${FILTER} + ${user}`)).toBe(
    '<filter id="e"><feFlood result="t"/><feTile in="t"/></filter><g filter="url(#e)" style="filter:url(#e)"/><use href="#e"/>',
  );
});

test.each([
  'use(picture + \'<g filter="url(#grain)"/>\')',
  'use(picture + svg`<g filter="url(#${"grain"})"/>`)',
  'use(picture + svg`<g filter="url(#gr${ending})"/>`)',
  'use(picture + svg`<g filter="url(#${"gr" + ending})"/>`)',
  'use(picture + svg`<style>#grain { opacity: 0 }</style>`)',
  ...[
    '%23grain',
    '%2523grain',
    '&#35;grain',
    '&#x23;grain',
    '#%67rain',
    '#gr&#97;in',
    '#\\\\67 rain',
    '%22%23grain%22',
  ].map(address => `use(picture + svg\`<g filter="url(${address})"/>\`)`),
  'use(picture + \'<g filter="url(%23grain)"/>\')',
  'use(picture + svg`<g filter="url(%23gr${"ai"}n)"/>`)',
  'use(picture + svg`<g filter="url(#${location.hash.slice(1)})"/>`)',
  'use(picture + svg`<g filter="url(#${"niarg".split("").reverse().join("")})"/>`)',
  'use(picture + svg`<set begin="0s; grain.end"/>`)',
  'use(picture + svg`<set attributeName="href" to="#grain"/>`)',
  'use(picture + svg`<g aria-labelledby="grain"/>`)',
  'use(picture + svg`<style>[id^=gr] { opacity: 0 }</style>`)',
  'use(picture + svg`<text>url(#grain)</text>`)',
  'use(picture + "#gr" + "ain")',
  'for (const name in { grain: 1 }) use(picture + "#" + name)',
  'use(picture + document.body.textContent)',
  'use(picture); frame.contentDocument.querySelector("filter").id',
  'document.body.innerHTML = `<svg>${picture}</svg>`',
  'document.body.insertAdjacentHTML("beforeend", picture)',
])('an id stays after %s', use => {
  expect(minifyTemplates(`${TAGS} const picture = ${FILTER}; ${use}`).code).toContain('id="grain"');
});

test("a game's page keeps no white space, though its program makes labels that do", () => {
  const page =
    '<title>A</title>\n<body>\n<canvas style="position: fixed"></canvas>\n<p style="white-space: pre"></p>\n';
  const code = `const label = document.createElement('div');
    label.style.cssText = 'white-space: pre'; document.body.append(label); label.textContent;`;
  expect(minifyHtml(page, code)).toBe(
    '<title>A</title><body><canvas style=position:fixed></canvas><p style=white-space:pre></p>',
  );
});
