// The report in the browser: the budget on top, the treemap on the left, and on the right a ranking or a file's source.

import { element } from '../../shared/dom.ts';
import { formatChange, GROUP_TITLES, groupParts, type Part, rankFunctions, type Sizes } from '../types.ts';
import { whole, withHeat } from './marks.ts';
import { drawSource } from './source.ts';
import { type Choice, drawTreemap } from './treemap.ts';

const drawChange = (change = 0): HTMLElement =>
  element(
    'span',
    { className: change > 0 ? 'bad' : 'good' },
    formatChange(change) && `${formatChange(change)} since the last build`,
  );

const drawHeader = ({ project, zipBytes, budget, change, parts }: Sizes): HTMLElement => {
  const left = budget - zipBytes;
  const title = element(
    'h1',
    {},
    project,
    drawChange(change),
    element('span', { className: 'total' }, whole(zipBytes)),
    element('span', { className: 'dim' }, `of ${whole(budget)} bytes`),
    element(
      'span',
      { className: left < 0 ? 'bad' : 'good' },
      left < 0 ? `${whole(-left)} over budget` : `${whole(left)} left`,
    ),
  );
  const [meter, legend] = [element('div', { className: 'meter' }), element('div', { className: 'legend' })];
  const addToMeter = (className: string, bytes: number): void => {
    meter.appendChild(element('div', { className })).style.width = `${(bytes / Math.max(budget, zipBytes)) * 100}%`;
  };
  for (const { group, bytes } of groupParts(parts)) {
    addToMeter(group, bytes);
    legend.append(
      element('span', { className: group }, element('i'), `${GROUP_TITLES[group]} `, element('b', {}, whole(bytes))),
    );
  }
  if (left < 0) addToMeter('excess', -left);
  legend.append(
    element('span', { className: 'dim' }, 'Area is bytes. Brighter costs more per line. Click to read the source.'),
  );
  return element('header', {}, title, meter, legend);
};

const drawRanking = (parts: Part[], choose: (choice: Choice) => void): HTMLElement[] => {
  const ranking = rankFunctions(parts);
  const rows = ranking.map(({ part, cost }) => {
    const place = element('span', { className: 'dim' }, `${part.name}:${cost.line}`);
    const row = element(
      'button',
      { className: `row ${part.group}` },
      element('b', {}, whole(cost.bytes)),
      cost.name,
      place,
    );
    row.onclick = () => choose({ part, cost });
    return withHeat(row, cost.bytes / ranking[0].cost.bytes);
  });
  const list = element('div', { className: 'scroll' }, ...rows);
  const filter = Object.assign(document.createElement('input'), { type: 'search', placeholder: 'Filter by name' });
  filter.oninput = () =>
    list.replaceChildren(...rows.filter(row => row.textContent.toLowerCase().includes(filter.value.toLowerCase())));
  return [element('h2', {}, 'Costliest functions and data', filter), list];
};

const drawPart = (choice: Choice, close: () => void): HTMLElement[] => {
  const { part, cost } = choice;
  const back = element('button', { onclick: close }, 'Close (Esc)');
  const figures = `${whole(part.bytes)} bytes${cost ? `, ${whole(cost.bytes)} in ${cost.name}` : ''}`;
  const content = part.lines
    ? drawSource(choice)
    : element('p', { className: 'dim' }, 'This part of the zip has no source to show.');
  return [
    element('h2', {}, part.name, element('span', { className: 'dim' }, figures), drawChange(part.change), back),
    element('div', { className: 'scroll' }, content),
  ];
};

export const showReport = (sizes: Sizes): void => {
  const [map, panel] = [element('nav', { className: 'map' }), element('main', { className: 'panel' })];
  let open: Choice | undefined;
  const redrawMap = (): void => drawTreemap(map, sizes.parts, open, choose);
  const choose = (choice?: Choice): void => {
    open = choice;
    panel.replaceChildren(...(choice ? drawPart(choice, () => choose()) : ranking));
    const [scroller, first] = ['.scroll', '.line.open'].map(selector => panel.querySelector<HTMLElement>(selector));
    if (scroller && first) scroller.scrollTop = first.offsetTop - scroller.offsetTop - 60;
    redrawMap();
  };
  const ranking = drawRanking(sizes.parts, choose);
  document.title = `${sizes.project}: ${whole(sizes.zipBytes)} bytes`;
  document.body.append(drawHeader(sizes), map, panel);
  addEventListener('keydown', event => event.key === 'Escape' && choose());
  addEventListener('resize', redrawMap);
  choose();
};
