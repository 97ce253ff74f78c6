// One file has several names on Windows. An editor's terminal starts in `c:\`, while the system and Vite say `C:\`.

/** The path with a capital drive letter, as Vite spells it. */
export const upperDrive = (path: string): string => path.replace(/^[a-z](?=:[\\/])/, letter => letter.toUpperCase());

/** A file's path or a module's id, in the one spelling that may be compared as text. */
export const comparablePath = (path: string): string => upperDrive(path).replaceAll('\\', '/');

/** What follows `folder` in `path`, with forward slashes, if `path` lies below it. Links are not followed. */
export const pathBelow = (folder: string, path: string): string | undefined => {
  const [start, whole] = [comparablePath(folder).replace(/\/?$/, '/'), comparablePath(path)];
  return whole.startsWith(start) ? whole.slice(start.length) : undefined;
};
