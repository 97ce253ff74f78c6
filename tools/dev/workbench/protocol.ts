// What Node tells the workbench's page about a project. Types only, so both sides can import it.

export interface Parameter {
  name: string;
  /** An 'other' is optional, and is always left out. */
  kind: 'number' | 'boolean' | 'other';
  /** Missing where the default is an expression, which then applies until the user gives a value. */
  initial?: number | boolean;
  /** That expression, with the project's plain numbers filled in. It changes when the default is edited. */
  formula?: string;
}

export interface ExportInfo {
  name: string;
  line: number;
  /** Present for a function that can be called with numbers and booleans alone. */
  parameters?: Parameter[];
  /** The name of the function's declared return type. */
  returns?: string;
}

export interface ModuleInfo {
  /** From the project's folder, with forward slashes. */
  path: string;
  text: string;
  /** For a script that starts the game, its sounds. */
  exports: ExportInfo[];
  /** Why any of those sounds is not among them. */
  notes: string[];
}

/** The game's call to `rasterize`: the names that its first argument mentions, and the size. */
export interface Layers {
  names: string[];
  size: number;
}

export interface Survey {
  name: string;
  /** The game's page. Modules look for its elements as they load. */
  markup: string;
  /** The scripts that the page loads. They start the game, so they are never run. */
  entries: string[];
  modules: ModuleInfo[];
  /** Data files that a panel may open. */
  files: string[];
  layers: Layers;
}

export interface Build extends Survey {
  /** A module that sets `globalThis.pinch3dModules` to a function for each path, which loads that module. */
  code: string;
  /** A source map as JSON. The project's own sources are named as in `modules`. */
  map: string;
}

/** The project's data files, as they are now. It does not need the project to build. */
export interface Folder {
  /** Differs from project to project, since one address may serve several in turn. */
  project: string;
  /** A file keeps its `identity` when it is renamed. */
  files: { path: string; identity: string }[];
}

export interface StoredFile {
  text: string;
  /** A write names the version that it replaces. */
  version: string;
  identity: string;
}

export type Arguments = Record<string, number | boolean | undefined>;

export interface ShotRequest {
  /** Such as `tower`, `sounds.jump` or `src/models.ts:tower`. */
  name: string;
  values: Arguments;
  width: number;
  height: number;
  /** One view from this yaw and pitch, in degrees, in place of several. */
  angle?: number[];
  /** The point to look at, then how far from it to stand, in place of fitting the whole model. */
  focus?: number[];
  wireframe?: boolean;
  normals?: boolean;
  steps?: boolean;
}

export interface Shot {
  /** Base 64. */
  png: string;
  facts: Record<string, string>;
}
