// The report in the browser: the budget on top, the treemap on the left, and on the right a ranking or a file's source.

import { formatChange, GROUP_TITLES, groupParts, type Part, rankFunctions, type Sizes } from '../types.ts';
import { element, whole, withHeat } from './dom.ts';
import { drawSource } from './source.ts';
import { type Choice, drawTreemap } from './treemap.ts';

const drawChange = (change = 0): HTMLElement =>
  element('span', change > 0 ? 'bad' : 'good', formatChange(change) && `${formatChange(change)} since the last build`);

const drawHeader = ({ project, zipBytes, budget, change, parts }: Sizes): HTMLElement => {
  const left = budget - zipBytes;
  const title = element(
    'h1',
    '',
    project,
    drawChange(change),
    element('span', 'total', whole(zipBytes)),
    element('span', 'dim', `of ${whole(budget)} bytes`),
    element('span', left < 0 ? 'bad' : 'good', left < 0 ? `${whole(-left)} over budget` : `${whole(left)} left`),
  );
  const [meter, legend] = [element('div', 'meter'), element('div', 'legend')];
  const addToMeter = (className: string, bytes: number): void => {
    meter.appendChild(element('div', className)).style.width = `${(bytes / Math.max(budget, zipBytes)) * 100}%`;
  };
  for (const { group, bytes } of groupParts(parts)) {
    addToMeter(group, bytes);
    legend.append(element('span', group, element('i'), `${GROUP_TITLES[group]} `, element('b', '', whole(bytes))));
  }
  if (left < 0) addToMeter('excess', -left);
  legend.append(element('span', 'dim', 'Area is bytes. Brighter costs more per line. Click to read the source.'));
  return element('header', '', title, meter, legend);
};

const drawRanking = (parts: Part[], choose: (choice: Choice) => void): HTMLElement[] => {
  const ranking = rankFunctions(parts);
  const rows = ranking.map(({ part, cost }) => {
    const place = element('span', 'dim', `${part.name}:${cost.line}`);
    const row = element('button', `row ${part.group}`, element('b', '', whole(cost.bytes)), cost.name, place);
    row.onclick = () => choose({ part, cost });
    return withHeat(row, cost.bytes / ranking[0].cost.bytes);
  });
  const list = element('div', 'scroll', ...rows);
  const filter = Object.assign(document.createElement('input'), { type: 'search', placeholder: 'Filter by name' });
  filter.oninput = () =>
    list.replaceChildren(...rows.filter(row => row.textContent.toLowerCase().includes(filter.value.toLowerCase())));
  return [element('h2', '', 'Costliest functions and data', filter), list];
};

const drawPart = (choice: Choice, close: () => void): HTMLElement[] => {
  const { part, cost } = choice;
  const back = Object.assign(element('button', '', 'Close (Esc)'), { onclick: close });
  const figures = `${whole(part.bytes)} bytes${cost ? `, ${whole(cost.bytes)} in ${cost.name}` : ''}`;
  const content = part.lines ? drawSource(choice) : element('p', 'dim', 'This part of the zip has no source to show.');
  return [
    element('h2', '', part.name, element('span', 'dim', figures), drawChange(part.change), back),
    element('div', 'scroll', content),
  ];
};

export const showReport = (sizes: Sizes): void => {
  const [map, panel] = [element('nav', 'map'), element('main', 'panel')];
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
