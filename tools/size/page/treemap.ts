// The treemap: groups hold files, and files hold functions. Area is bytes; a brighter tile costs more for each line.

import { hierarchy, treemap, treemapSquarify } from 'd3-hierarchy';
import { element } from '../../shared/dom.ts';
import { type FunctionCost, groupParts, type Part } from '../types.ts';
import { whole, withHeat } from './marks.ts';

export interface Choice {
  part: Part;
  cost?: FunctionCost;
}

interface Item extends Partial<Choice> {
  children?: Item[];
}

const TITLE_HEIGHT = 18;
/** Bytes for each line at which a tile is brightest. */
const HOTTEST = 18;

const bytesPerLine = (part: Part, { bytes, line, lastLine }: FunctionCost): number =>
  bytes / (part.lines!.slice(line - 1, lastLine).filter(Boolean).length || 1);

export const drawTreemap = (
  map: HTMLElement,
  parts: Part[],
  open: Choice | undefined,
  choose: (choice: Choice) => void,
): void => {
  const groups = groupParts(parts.filter(part => part.bytes > 0)).map(group => ({
    children: group.parts.map(part => ({ part, children: part.functions?.map(cost => ({ part, cost })) })),
  }));
  const tree = hierarchy<Item>({ children: groups }).sum(item => (item.children ? 0 : (item.cost ?? item.part)!.bytes));
  const hasTitle = (node: { x0: number; x1: number; y0: number; y1: number }): boolean =>
    node.x1 - node.x0 > 44 && node.y1 - node.y0 > TITLE_HEIGHT * 2;
  const layout = treemap<Item>()
    .tile(treemapSquarify.ratio(1))
    .size([map.clientWidth, map.clientHeight])
    .round(true)
    .paddingInner(node => [8, 3, 1][node.depth])
    .paddingOuter(node => (node.depth === 2 ? 2 : 0))
    .paddingTop(node => (node.depth < 2 ? 0 : hasTitle(node) ? TITLE_HEIGHT : 2));

  const tiles = layout(tree)
    .descendants()
    .flatMap(node => {
      const { part, cost } = node.data;
      if (!part) return [];
      const [width, height] = [node.x1 - node.x0, node.y1 - node.y0];
      const bytes = whole(node.value!);
      const tile = element('button', { className: `tile ${part.group} ${node.children ? 'file' : 'leaf'}` });
      const name = cost ? cost.name.split('.').at(-1)! : part.name.split('/').at(-1)!;
      if (node.children ? hasTitle(node) : width > 34 && height > 18) tile.append(element('span', {}, name));
      const showsBytes = node.children ? hasTitle(node) && width > name.length * 7 + 38 : width > 34 && height > 33;
      if (showsBytes) tile.append(element('small', {}, bytes));
      withHeat(tile, cost ? bytesPerLine(part, cost) / HOTTEST : 0.5);
      tile.title = `${cost ? `${cost.name} in ` : ''}${part.name}: ${bytes} bytes`;
      tile.classList.toggle('open', open?.part === part && open.cost === cost);
      tile.onclick = () => choose({ part, cost });
      Object.assign(tile.style, {
        left: `${node.x0}px`,
        top: `${node.y0}px`,
        width: `${width}px`,
        height: `${height}px`,
      });
      return tile;
    });
  map.replaceChildren(...tiles);
};
