// The workbench's page. A save brings a new build; the chosen item is shown from it first, and the list catches up
// afterwards. All work goes through one queue, so a slow model never overtakes a newer one.

import type { Arguments } from '../protocol.ts';
import { evaluate, type Item } from './catalog.ts';
import { element, factRows, formatMs } from './dom.ts';
import { createLibrary, linkTo, redeclare } from './library.ts';
import type { Panel, View } from './panel.ts';
import { PANELS } from './panels/index.ts';
import { describeError, openProject, type Project } from './project.ts';
import { fetchBuild, openFile } from './server.ts';
import { showSliders } from './sliders.ts';
import { createSourcePane } from './source.ts';

const part = (id: string): HTMLElement => document.getElementById(id)!;

const setStatus = (text: string, isBad = false): void => {
  part('status').textContent = text;
  part('status').className = isBad ? 'bad' : '';
};

const showProblem = (text: string | undefined): void => {
  const [, place, cause] = /^(?:(.*?:\d+:\d+): )?(.*)$/s.exec(text ?? '')!;
  part('problem').hidden = !text;
  part('problem').replaceChildren(element('b', {}, place), cause);
};

/** Arrows walk the list, and any other key presses the control that names it. */
const listenForKeys = (): void =>
  addEventListener('keydown', event => {
    const target = event.target as HTMLElement;
    const move = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    const isTyping = target.matches('input, textarea') && !(move && target === part('filter'));
    const isPressing = event.key === ' ' && target.matches('button:focus-visible');
    if (isTyping || isPressing || event.ctrlKey || event.metaKey || event.altKey) return;
    const links = [...part('items').querySelectorAll('a')];
    const control = move
      ? links[links.findIndex(link => link.ariaCurrent === 'true') + move]
      : [...document.querySelectorAll<HTMLElement>('[data-key]')].find(each => each.dataset.key === event.key);
    if (!control) return;
    event.preventDefault();
    if (control.matches('input')) control.focus();
    else control.click();
  });

export const start = (panels: Panel[] = PANELS): void => {
  const library = createLibrary(panels);
  const filter = part('filter') as HTMLInputElement;
  const showSource = createSourcePane(part('file'), part('source'));
  const views = new Map<Panel['createView'], View>();
  const values: Record<string, Arguments> = {};
  const wanted = { build: false, show: false };
  let project: Project | undefined;
  let item: Item | undefined;
  let view: View | undefined;
  let buildProblem: string | undefined;
  let itemProblem: string | undefined;
  let slidersFor = '';
  let isWorking = false;

  const drawList = (): void => library.draw(part('items'), filter.value, item?.id);
  const point = (origin: unknown): void => {
    const { path, line } = project!.locate(origin) ?? item!;
    showSource(path, project!.modules.find(module => module.path === path)?.text ?? '', line);
  };

  const showItem = async (shown: Item, from: Project): Promise<void> => {
    const given = (values[shown.id] ??= {});
    const sliders = JSON.stringify([shown.id, shown.parameters]);
    if (sliders !== slidersFor) showSliders(part('parameters'), shown, given, () => want('show'));
    slidersFor = sliders;
    part('title').textContent = shown.label;
    try {
      const { createView, files } = shown.panel;
      const subject = files
        ? { item: shown, project: from, value: await openFile(shown.path) }
        : await evaluate(from, shown, given);
      if (!views.has(createView)) views.set(createView, createView(point));
      const next = views.get(createView)!;
      point(undefined);
      part('facts').replaceChildren(...factRows(await next.show(subject)));
      if (next !== view) {
        view?.hide?.();
        part('stage').replaceChildren(next.stage);
        part('controls').replaceChildren(next.controls);
      }
      view = next;
      itemProblem = undefined;
    } catch (error) {
      itemProblem = describeError(error, from, shown);
      point(error);
    }
    showProblem(buildProblem ?? itemProblem);
  };

  /** Follows the address, or keeps to the chosen item, or takes the first. */
  const choose = (): void => {
    const items = library.items();
    const named = new URLSearchParams(`id=${location.hash.slice(1).replace(/[+&]/g, encodeURIComponent)}`).get('id');
    const before = item;
    item = items.find(({ id }) => id === named) ?? items.find(({ id }) => id === before?.id) ?? items[0];
    part('empty').hidden = !!item;
    if (item) history.replaceState(null, '', linkTo(item.id));
    else {
      view?.hide?.();
      view = itemProblem = undefined;
      for (const id of ['stage', 'controls', 'title', 'facts', 'parameters']) part(id).replaceChildren();
      slidersFor = '';
    }
    drawList();
    if (item?.id !== before?.id || item?.panel !== before?.panel) want('show');
  };

  const rebuild = async (): Promise<void> => {
    const began = performance.now();
    const previous = project;
    try {
      project = await openProject(await fetchBuild());
      buildProblem = undefined;
    } catch (error) {
      buildProblem = describeError(error);
      return;
    }
    part('project').textContent = project.name;
    document.title = `${project.name} · Workbench`;
    const same = item && redeclare(item, project);
    if (same) await showItem((item = same), project);
    previous?.close();
    setStatus(previous ? `Updated in ${formatMs(performance.now() - began)}` : 'Watching for saves');
    // The new picture goes to the screen before other modules run.
    if (same && !document.hidden) await new Promise(requestAnimationFrame);
    await library.update(project, () => wanted.build);
    if (!wanted.build) choose();
  };

  const want = async (job: keyof typeof wanted): Promise<void> => {
    wanted[job] = true;
    if (isWorking) return;
    isWorking = true;
    document.body.ariaBusy = 'true';
    while (wanted.build || wanted.show) {
      const isBuild = wanted.build;
      wanted[isBuild ? 'build' : 'show'] = false;
      if (isBuild) await rebuild();
      else if (item) await showItem(item, project!);
      const problem = buildProblem ?? itemProblem;
      showProblem(problem);
      if (problem) setStatus('Error', true);
      else if (part('status').className) setStatus('Watching for saves');
    }
    isWorking = false;
    document.body.ariaBusy = 'false';
  };

  filter.oninput = drawList;
  addEventListener('hashchange', () => project && choose());
  listenForKeys();
  const events = new EventSource('events');
  events.onmessage = () => want('build');
  events.onerror = () => setStatus('The server has stopped', true);
};
