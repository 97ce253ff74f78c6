// The workbench's page. A save brings a new build; the chosen item is shown from it first, and the list catches up
// afterwards. All work goes through one queue, so a slow model never overtakes a newer one.

import { element, factRows } from '../../../shared/dom.ts';
import { formatMs } from '../../../shared/figures.ts';
import type { Arguments, Parameter } from '../protocol.ts';
import { evaluate, listFiles } from './catalog.ts';
import { listenForKeys } from './keys.ts';
import { createLibrary, linkTo, redeclare } from './library.ts';
import type { Editor, Facts, Item, Panel, View } from './panel.ts';
import { PANELS } from './panels/index.ts';
import { describeError, openProject, type Project } from './project.ts';
import { fetchBuild, openFile } from './server.ts';
import { followDefaults, showSliders } from './sliders.ts';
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

export const start = (panels: Panel[] = PANELS): void => {
  const filter = part('filter') as HTMLInputElement;
  const showSource = createSourcePane(part('file'), part('source'));
  const views = new Map<Panel['createView'], View | Editor>();
  const values: Record<string, Arguments> = {};
  /** The parameters that each item had when it was last shown. */
  const declared: Record<string, Parameter[] | undefined> = {};
  const wanted = { build: false, show: false };
  let project: Project | undefined;
  let item: Item | undefined;
  let view: View | Editor | undefined;
  /** The item that `view` shows. */
  let viewId: string | undefined;
  let drawnFiles = '';
  let buildProblem: string | undefined;
  let itemProblem: string | undefined;
  let slidersFor = '';
  let isWorking = false;

  const viewOf = ({ createView }: Panel): View | Editor => {
    if (!views.has(createView)) views.set(createView, createView(point, relist));
    return views.get(createView)!;
  };
  const filePanels = panels.filter(({ files }) => files);
  const fileItems = (): Item[] =>
    filePanels.flatMap(panel => {
      const owner = viewOf(panel);
      return listFiles(panel, 'list' in owner ? owner.list() : new Map(project?.files.map(path => [path, undefined])));
    });
  const library = createLibrary(panels, fileItems);
  const drawList = (): void => library.draw(part('items'), filter.value, item?.id);
  const point = (origin: unknown): void => {
    if (!project || !item) return;
    const { path, line } = project.locate(origin) ?? item;
    showSource(path, project.modules.find(module => module.path === path)?.text ?? '', line);
  };
  const namedId = (): string =>
    new URLSearchParams(`id=${location.hash.slice(1).replace(/[+&]/g, encodeURIComponent)}`).get('id')!;

  const relist = (renamed: Map<string, string>): void => {
    const files = fileItems();
    if (renamed.has(namedId())) {
      history.replaceState(null, '', linkTo(renamed.get(namedId())!));
      choose();
    }
    // Drawing the list anew would swallow a click that is under way.
    const summary = JSON.stringify(files.map(({ id, standing }) => [id, standing]));
    if (summary !== drawnFiles) drawList();
    drawnFiles = summary;
  };

  const clearView = (): void => {
    view?.hide?.();
    view = viewId = undefined;
    for (const id of ['stage', 'controls', 'facts']) part(id).replaceChildren();
  };

  const present = async (shown: Item, next: View | Editor): Promise<Facts> => {
    if ('open' in next) return next.open(shown.path);
    const from = project!;
    const subject = shown.panel.files
      ? { item: shown, project: from, value: await openFile(shown.path) }
      : await evaluate(from, shown, values[shown.id]);
    point(undefined);
    return next.show(subject);
  };

  /** A data file's text shows only while a line of it is at fault. Gives the message. */
  const showFault = async (path: string, error: unknown): Promise<string> => {
    const message = describeError(error);
    const [, line, column, cause] = /^Line (\d+), column (\d+): (.*)/.exec(message) ?? [];
    const file = line && (await openFile(path).catch(() => undefined));
    document.body.classList.toggle('file', !file);
    if (file) showSource(path, file.text, Number(line));
    return line ? `${path}:${line}:${column}: ${cause}` : `${path}: ${message}`;
  };

  const showItem = async (shown: Item): Promise<void> => {
    const given = (values[shown.id] ??= {});
    followDefaults(given, declared[shown.id], shown.parameters);
    declared[shown.id] = shown.parameters;
    const sliders = JSON.stringify([shown.id, shown.parameters]);
    if (sliders !== slidersFor) showSliders(part('parameters'), shown, given, () => want('show'));
    slidersFor = sliders;
    if (viewId !== shown.id || !shown.panel.files) document.body.classList.toggle('file', !!shown.panel.files);
    try {
      const next = viewOf(shown.panel);
      part('facts').replaceChildren(...factRows(await present(shown, next)));
      if (next !== view) {
        view?.hide?.();
        part('stage').replaceChildren(next.stage);
        part('controls').replaceChildren(next.controls);
      }
      [view, viewId, itemProblem] = [next, shown.id, undefined];
      document.body.classList.toggle('file', !!shown.panel.files);
    } catch (error) {
      itemProblem = shown.panel.files ? await showFault(shown.path, error) : describeError(error, project, shown);
      if (!shown.panel.files) point(error);
      // An item's last good view may stay, but never another item's.
      if (viewId !== shown.id) clearView();
    }
    // Only now, so that the title always names what the controls act on.
    part('title').textContent = shown.label;
    showProblem(worstProblem());
  };

  /** A data file does not depend on the build, so its own problem comes first. */
  const worstProblem = (): string | undefined =>
    item?.panel.files ? (itemProblem ?? buildProblem) : (buildProblem ?? itemProblem);

  /** Follows the address, or keeps to the chosen item, or takes the first once there is a build to list. */
  const choose = (): void => {
    const items = library.items();
    const [before, named] = [item, namedId()];
    item = items.find(({ id }) => id === named) ?? items.find(({ id }) => id === before?.id) ?? (project && items[0]);
    part('empty').hidden = !!item || !project;
    if (item) history.replaceState(null, '', linkTo(item.id));
    else {
      clearView();
      itemProblem = undefined;
      for (const id of ['title', 'parameters']) part(id).replaceChildren();
      slidersFor = '';
    }
    drawList();
    if (item?.id !== before?.id)
      part('items').querySelector('[aria-current=true]')?.scrollIntoView({ block: 'nearest' });
    if (item?.id !== before?.id || item?.panel !== before?.panel) want('show');
  };

  const followFiles = async (): Promise<void> => {
    // If the server has stopped, the build says so.
    for (const owner of filePanels.map(viewOf)) if ('follow' in owner) await owner.follow().catch(() => {});
    if (item?.panel.files || fileItems().some(({ id }) => id === namedId())) choose();
    if (item?.panel.files) await showItem(item);
  };

  const rebuild = async (): Promise<void> => {
    const began = performance.now();
    const previous = project;
    await followFiles();
    try {
      project = await openProject(await fetchBuild());
      buildProblem = undefined;
    } catch (error) {
      buildProblem = describeError(error);
      return;
    }
    part('project').textContent = project.name;
    document.title = `${project.name} · Workbench`;
    const same = item && !item.panel.files && redeclare(item, project);
    if (same) await showItem((item = same));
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
      else if (item) await showItem(item);
      const problem = worstProblem();
      showProblem(problem);
      if (problem) setStatus('Error', true);
      else if (part('status').className) setStatus('Watching for saves');
    }
    isWorking = false;
    document.body.ariaBusy = 'false';
  };

  filter.oninput = drawList;
  addEventListener('hashchange', choose);
  listenForKeys(part('items'));
  const events = new EventSource('events');
  events.onmessage = () => want('build');
  events.onerror = () => setStatus('The server has stopped', true);
};
