// The contract between the build and the reader of one kind of file.

export interface ImportedFile {
  path: string;
  /** What followed `?` in the import. */
  query: URLSearchParams;
  /** False in the dev server, and in the source that a zip is compared with. */
  release: boolean;
  /** Names another file that was read, so that a change to it reloads the page. */
  watch: (path: string) => void;
  warn: (message: string) => void;
}

export interface Importer {
  /** Without the dot. */
  extensions: string[];
  /** Gives a JavaScript module, which may import 'pinch3d'. It throws a `UserError` for a bad file. */
  load: (file: ImportedFile) => string | Promise<string>;
}
