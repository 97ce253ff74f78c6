// One build of the project, running in a hidden frame of its own. Whatever its modules do to their page as they load
// goes away with the frame. They get no animation frames, and storage that is neither the game's nor the page's.

import { originalPositionFor, TraceMap } from '@jridgewell/trace-mapping';
import { element } from '../../../shared/dom.ts';
import type { Build } from '../protocol.ts';
import { allowCopies, MOST_COPIED_VERTICES, wrapForTracing } from './trace.ts';

export interface Place {
  path: string;
  line: number;
  column: number;
}

export interface Project extends Build {
  /** Runs a module, once, and gives its exports. */
  load: (path: string) => Promise<Record<string, unknown>>;
  /** The innermost line of the project's own source in an error's stack. */
  locate: (error: unknown) => Place | undefined;
  close: () => void;
}

interface Sandbox {
  eval: (code: string) => Promise<unknown>;
  Error: { stackTraceLimit: number };
  pinch3dModules: Record<string, () => Promise<Record<string, unknown>>>;
}

const scratchStorage = (): object => {
  const methods = {
    getItem: (key: string) => (Object.hasOwn(storage, key) ? storage[key] : null),
    setItem: (key: string, value: unknown) => (storage[key] = String(value)),
    removeItem: (key: string) => delete storage[key],
    clear: () => Object.keys(storage).forEach(methods.removeItem),
  };
  const storage: Record<string, string> = Object.create(methods);
  return storage;
};

/** A module may connect to the relay as it loads, and the workbench is no player. */
class IdleSocket extends EventTarget {
  readyState = 0;
  send(): void {}
  close(): void {}
}

export const openProject = async (build: Build): Promise<Project> => {
  const frame = document.body.appendChild(element('iframe', { inert: true }));
  frame.style.cssText = 'position: fixed; top: 0; width: 800px; height: 500px; visibility: hidden';
  frame.contentDocument!.body.innerHTML = build.markup;
  const sandbox = frame.contentWindow as unknown as Sandbox;
  const quiet = { requestAnimationFrame: () => 0, alert: () => {}, confirm: () => false, prompt: () => null };
  Object.assign(sandbox, quiet, { pinch3dWrap: wrapForTracing, WebSocket: IdleSocket });
  for (const name of ['localStorage', 'sessionStorage'])
    Object.defineProperty(sandbox, name, { value: scratchStorage() });
  sandbox.Error.stackTraceLimit = 30;

  const address = URL.createObjectURL(new Blob([build.code], { type: 'text/javascript' }));
  await sandbox.eval(`import(${JSON.stringify(address)})`).finally(() => URL.revokeObjectURL(address));

  const loaded = new Map<string, Promise<Record<string, unknown>>>();
  let map: TraceMap | undefined;
  return {
    ...build,
    load: path => {
      allowCopies(MOST_COPIED_VERTICES);
      if (!loaded.has(path)) loaded.set(path, sandbox.pinch3dModules[path]());
      return loaded.get(path)!;
    },
    locate: error => {
      map ??= new TraceMap(build.map);
      const frames = String((error as Error | undefined)?.stack).split(address);
      for (const [line, column] of frames.slice(1).map(frame => frame.match(/\d+/g)!.map(Number))) {
        const place = originalPositionFor(map, { line, column: column - 1 });
        if (place.source && build.modules.some(({ path }) => path === place.source)) {
          return { path: place.source, line: place.line, column: place.column + 1 };
        }
      }
    },
    close: () => frame.remove(),
  };
};

/** `file:line:column: cause`, the form of every error here. An error with no line of its own is put at `fallback`. */
export const describeError = (error: unknown, project?: Project, fallback?: Omit<Place, 'column'>): string => {
  const place = project?.locate(error) ?? (fallback && { ...fallback, column: 1 });
  const cause = String((error as Error | undefined)?.message ?? error).split('\n')[0];
  return place ? `${place.path}:${place.line}:${place.column}: ${cause}` : cause;
};
