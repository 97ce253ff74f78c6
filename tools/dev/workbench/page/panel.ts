// The contract of a panel. To add one, write it in panels/ and list it in panels/index.ts.

import type { ExportInfo, ShotRequest } from '../protocol.ts';
import type { Project } from './project.ts';

export type Facts = Record<string, string>;

/** The value of an item that is a data file. */
export interface OpenFile {
  text: string;
  /** Rejects, and writes nothing, if the file has changed on disk since it was read. */
  save: (text: string) => Promise<void>;
}

export interface Subject {
  item: Item;
  value: unknown;
  project: Project;
  /** How long the function that made the value took. */
  ms?: number;
}

export interface View {
  /** Fills the middle of the page. */
  stage: HTMLElement;
  /** Goes in the column at the right. */
  controls: HTMLElement;
  /** Called on each choice, save and move of a slider. If it throws, it must leave what it was showing. */
  show: (subject: Subject) => Promise<Facts>;
  hide?: () => void;
}

/** How a data file differs from the disk, as the list says it. */
export type Standing = 'unsaved' | 'clash' | 'deleted';

/** A view that holds unsaved work. It lists, reads and writes its files itself, whether the project builds or not. */
export interface Editor extends Omit<View, 'show'> {
  /** As `show` is for a view. */
  open: (path: string) => Promise<Facts>;
  /** Called when anything on disk has changed. */
  follow: () => Promise<void>;
  list: () => Map<string, Standing | undefined>;
}

export interface Panel {
  /** Its heading in the list. */
  title: string;
  /** Which exported values it shows. */
  recognises?: (value: unknown) => boolean;
  /** Return types that put a function in this panel with no need to call it. */
  types?: string[];
  /** Which data files it opens. The server must allow them too: see EDITABLE in tools/dev/files.ts. */
  files?: RegExp;
  /**
   * Called once: when the panel is first needed, or at the start if it has `files`. `point` marks a line in the source
   * pane. An editor calls `relist` when its list may have changed, with the new path of each file that was renamed.
   */
  createView: (
    point: (origin: Error | undefined) => void,
    relist: (renamed: Map<string, string>) => void,
  ) => View | Editor;
  /** Draws the picture for `pinch3d shot`, filling the context's canvas. */
  drawSheet?: (subject: Subject, request: ShotRequest, context: CanvasRenderingContext2D) => Promise<Facts>;
}

export interface Item extends ExportInfo {
  /** `path:label`, or for a data file its path. */
  id: string;
  path: string;
  /** Such as `tower`, `recipes[1]` or `sounds.jump`. */
  label: string;
  /** The way from the export to the value. */
  keys: string[];
  panel: Panel;
  standing?: Standing;
}
