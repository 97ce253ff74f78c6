// A slider for each number that a function takes. Ranges are guessed from the default, and typing a number past
// either end widens them.

import { element } from '../../../shared/dom.ts';
import type { Arguments, Parameter } from '../protocol.ts';
import { box, button } from './controls.ts';
import type { Item } from './panel.ts';

const WHOLE = /count|segments|seed|index|sides|steps|rows|columns|layer|octaves|tiers|floors|variant|kind/i;

const numberRow = ({ name, initial }: Parameter, value: number | undefined, set: (value: number) => void) => {
  const usual = Number(initial ?? 1);
  const isWhole = WHOLE.test(name) && Number.isInteger(usual);
  const reach = Math.max(Math.abs(usual) * 2 || 1, isWhole ? 12 : 0);
  const step = String(isWhole ? 1 : 10 ** Math.floor(Math.log10(reach / 100)));
  // A 1 or a 0 is often a sign or an offset, and any other number is a size.
  const isSigned = !isWhole && (usual <= 0 || usual === 1);
  const slider = element('input', { type: 'range', ariaLabel: name, name, step });
  const field = element('input', { type: 'number', ariaLabel: name, name, step, placeholder: 'auto' });
  const showValue = (shown: number): void => {
    slider.min = String(Math.min(shown, Number(slider.min), isSigned ? -reach : 0));
    slider.max = String(Math.max(shown, Number(slider.max), reach));
    slider.valueAsNumber = shown;
  };
  showValue(value ?? usual);
  field.value = String(value ?? '');
  slider.oninput = () => set((field.valueAsNumber = slider.valueAsNumber));
  field.oninput = () => {
    if (!Number.isFinite(field.valueAsNumber)) return;
    showValue(field.valueAsNumber);
    set(field.valueAsNumber);
  };
  return [slider, field];
};

/** The latest word wins: a value from a slider is dropped when its parameter's default is edited. */
export const followDefaults = (values: Arguments, before: Parameter[] = [], now: Parameter[] = []): void => {
  const unchanged = new Set(now.map(parameter => JSON.stringify(parameter)));
  for (const parameter of before) if (!unchanged.has(JSON.stringify(parameter))) delete values[parameter.name];
};

/** Fills `root` with controls that change `values`. */
export const showSliders = (root: HTMLElement, item: Item, values: Arguments, onChange: () => void): void => {
  const all = item.parameters ?? [];
  const call = element('code');
  const showCall = (): void => {
    const given = all.map(({ name, initial }) => String(values[name] ?? initial)).join(', ');
    call.textContent = `${item.name}(${given.replace(/(^|, )undefined(, undefined)*$/, '')})`;
  };
  const rows = all
    .filter(({ kind }) => kind !== 'other')
    .map(parameter => {
      const { name, kind, initial } = parameter;
      const value = values[name] ?? initial;
      const set = (next: number | boolean): void => {
        values[name] = next;
        showCall();
        onChange();
      };
      const check = element('input', { type: 'checkbox', name, checked: !!value, oninput: () => set(check.checked) });
      const inputs = kind === 'boolean' ? [check] : numberRow(parameter, value as number | undefined, set);
      return element('label', { className: 'row' }, element('span', { title: name }, name), ...inputs);
    });
  const reset = (): void => {
    for (const name of Object.keys(values)) delete values[name];
    showSliders(root, item, values, onChange);
    onChange();
  };
  showCall();
  root.hidden = !rows.length;
  root.replaceChildren(element('h2', {}, 'Parameters'), ...rows, box('row', call, button('Reset', reset)));
};
