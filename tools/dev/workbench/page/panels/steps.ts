// The list of a model's verbs. Choosing one shows the shape as that verb left it.

import { element } from '../../../../shared/dom.ts';
import { box, button, section } from '../controls.ts';
import type { ListedStep } from '../trace.ts';

export interface StepList {
  root: HTMLElement;
  /** Undefined while the finished model shows. */
  chosen: () => ListedStep | undefined;
  /** With `keep`, the same step stays chosen, as after a save. */
  setSteps: (steps: ListedStep[], keep: boolean) => void;
}

export const createStepList = (onChoose: () => void): StepList => {
  let steps: ListedStep[] = [];
  let chosen = 0;
  const list = element('ol', { className: 'steps' });
  const mark = (): void => {
    for (const [index, row] of [...list.children].entries()) row.setAttribute('aria-current', String(index === chosen));
    if (chosen < steps.length) list.children[chosen].scrollIntoView({ block: 'nearest' });
  };
  const choose = (index: number): void => {
    chosen = (index + steps.length + 1) % (steps.length + 1);
    mark();
    onChoose();
  };
  const back = button('Back', () => choose(chosen - 1), 'ArrowLeft');
  const next = button('Next', () => choose(chosen + 1), 'ArrowRight');
  const result = button('Result', () => choose(steps.length), 'End');
  const root = section('Steps', box('row', back, next, result), list);
  root.className = 'grows';

  const rowOf = ({ text, depth }: ListedStep, index: number): HTMLElement => {
    const [, verb, rest] = /^(\w+)(.*)$/s.exec(text)!;
    const row = element('li', { title: text, onclick: () => choose(index) }, element('b', {}, verb), rest);
    row.style.setProperty('--depth', String(depth));
    return row;
  };
  return {
    root,
    chosen: () => steps[chosen],
    setSteps: (given, keep) => {
      chosen = keep && chosen < steps.length ? Math.min(chosen, given.length) : given.length;
      steps = given;
      root.hidden = !steps.length;
      list.replaceChildren(...steps.map(rowOf));
      mark();
    },
  };
};
