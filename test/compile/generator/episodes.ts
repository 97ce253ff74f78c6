// An episode puts a body in a function or a block, and runs it once or twice. If it may throw, something catches.

import { writeBody } from './bodies.ts';
import type { Dice } from './dice.ts';
import type { Grammar, Words } from './grammar.ts';

/** How a function opens and closes, and how it is called. */
const functionForms = (name: string, parameter: string): string[][] => [
  [`function ${name}(${parameter}) {`, '}', name],
  [`function ${name}(${parameter}) {`, '}', name],
  [`const ${name} = (${parameter}) => {`, '};', name],
  [`const ${name} = (${parameter}) => {`, '};', name],
  [`const ${name} = function (${parameter}) {`, '};', name],
  [`const ${name} = { perform(${parameter}) {`, '} };', `${name}.perform`],
  [`class ${name} { perform(${parameter}) {`, '} }', `new ${name}().perform`],
];

const USES = [
  'log(<call>)',
  'log(<call>)',
  'log(<call>, <call>)',
  'log(<call>, <call>)',
  'log([<call>, <call>].join())',
  'log(<read>, <call>, <read>)',
  'log([1, 2].map(() => <call>).join())',
  '<call>, log(<call>)',
  '<call>',
];

const GUARDS = [
  'try { <use>; } catch (error) { <report>; }',
  'try { <use>; } catch (error) { <report>; }',
  "try { <use>; log('passed'); } catch { log('caught', <cell>); }",
  'try { <use>; <bump>; } catch {}',
  'try { <use>; } catch (error) { <report>; } finally { <bump>; }',
  'try { try { <use>; } finally { log(<cell>); } } catch (error) { <report>; }',
  'try { host.call(() => { <use>; }); } catch (error) { <report>; }',
  'try { [1].forEach(() => { <use>; }); } catch (error) { <report>; }',
  'try { [...(function* () { <use>; })()]; } catch (error) { <report>; }',
  "log((() => { try { <use>; <bump>; } finally { return 'left'; } })());",
  'host.attempt(() => { <use>; });',
  'Promise.resolve().then(() => { <use>; }).catch(error => <report>);',
  "Promise.resolve().then(() => { <use>; }).then(() => log('passed'), error => <report>);",
  'new Promise(resolve => { <use>; resolve(); }).catch(error => <report>);',
  '(async () => { <use>; })().catch(error => <report>);',
  'Promise.allSettled([(async () => { <use>; })()]).then(([outcome]) => log(outcome.status));',
  'try { await (async () => { await 0; <use>; })(); } catch (error) { <report>; }',
];

const REPORTS = ['log(error.name, <cell>)', 'log(error instanceof <TypeError|ReferenceError|RangeError|Error>)'];

/** What an episode reads and changes: the feature on both sides, or the cell on one, to meet the feature's hooks. */
const pairUp = (dice: Dice, reads: string[], changes: string[]): Words => {
  const [cell, bump] = [['<cell>'], ['<cell>++', '<cell> += 2']];
  const own = { read: reads.length ? reads : cell, change: changes.length ? changes : reads.length ? reads : bump };
  const all = { read: [...reads, ...cell], change: [...reads, ...changes, ...bump] };
  const pairs = [own, all, { read: own.read, change: bump }, { read: cell, change: [...reads, ...own.change] }];
  return dice.pick(changes.length ? [own, own, own, ...pairs] : pairs);
};

/** `focus` has one feature's templates, so that the episode reads what it changes. */
export const writeEpisode = (outer: Grammar, focus: Words): string[] => {
  const { dice } = outer;
  const { read = [], change = [], copy = [], statement = [], risk = [] } = focus;
  const scope = outer.inner({
    ...pairUp(dice, [...read, ...risk], [...change, ...risk]),
    copy: copy.length ? copy : ['[<read>]', '[<read>, <read>]'],
    statement: statement.length ? statement : ['<change>;'],
  });
  const guard = (use: string): string =>
    risk.length ? outer.inner({ use: [use], report: REPORTS }).write(dice.pick(GUARDS)) : `${use};`;

  if (dice.chance(0.15)) {
    const { lines, outcome } = writeBody(scope);
    return guard([...lines, `log(${outcome})`].join('\n')).split('\n');
  }
  const parameter = dice.chance(0.3) ? scope.fresh('amount') : '';
  if (parameter) scope.add('constant', parameter, parameter, parameter);
  const [opening, closing, callee] = dice.pick(functionForms(scope.fresh('act'), parameter));
  const { lines, outcome } = writeBody(scope);
  const ending = dice.chance(0.8) ? `return ${outcome};` : `log(${outcome});`;
  const call = [`${callee}(${parameter && dice.pick(['2', '<number>'])})`];
  return [opening, ...lines, ending, closing, guard(outer.inner({ call }).write(dice.pick(USES), 1))];
};
