// The maps that this tab has opened, kept in step with the disk. It asks the disk itself, so it works while the project
// does not build. Reads and writes go one at a time, so an old reading never follows a newer write.

import { parseMap } from '../../../../../engine/index.ts';
import type { Folder, StoredFile } from '../../protocol.ts';
import type { Standing } from '../panel.ts';
import type { Disk } from '../server.ts';
import { clashesOf, type Draft, draftFrom, textOf } from './level-draft.ts';
import { MapFile } from './level-file.ts';

/** A write is refused if another came between it and its read. */
const SAVE_TRIES = 3;

export class Shelf {
  /** With those of other projects that were served at this address. */
  all: MapFile[];
  /** The map in the editor. */
  current?: MapFile;
  /** Pending while the user drags. Cells must not move under a stroke, so news from the disk waits. */
  stroke?: Promise<void>;
  private disk: Disk;
  private onChange: (renamed: Map<string, string>) => void;
  private folder: Folder = { project: '', files: [] };
  private queue: Promise<unknown> = Promise.resolve();

  constructor(disk: Disk, maps: MapFile[], onChange: (renamed: Map<string, string>) => void) {
    this.disk = disk;
    this.all = maps;
    this.onChange = onChange;
  }

  /** Each map on disk, and each deleted one that is open or has paint. */
  list(): Map<string, Standing | undefined> {
    const held = this.maps.filter(map => map.hasPaint || map === this.current).map(({ address }) => address.path);
    return new Map([...this.paths, ...held].sort().map(path => [path, this.find(path)?.standing]));
  }

  /** Where the paint of a map that is gone may be moved. */
  homes(): string[] {
    return this.paths.filter(path => !this.find(path)?.hasPaint);
  }

  edit(map: MapFile, change: (draft: Draft) => Draft): void {
    map.edit(change);
    if (!map.isGone) map.address.known = this.paths;
    this.onChange(new Map());
  }

  follow(): Promise<void> {
    return this.inTurn(() => this.readAll());
  }

  /** Makes a map the current one. If it cannot be read, this throws and the current one stays. */
  open(path: string): Promise<void> {
    return this.inTurn(async () => {
      const wanted = this.find(path);
      await this.readAll(wanted);
      const map = wanted && this.maps.includes(wanted) ? wanted : (this.find(path) ?? (await this.add(path)));
      if (map.fault) throw new Error(map.fault);
      await this.whenCalm(() => (this.current = map));
    });
  }

  /** Merges what is on disk now, and writes the result. Only with `mayCreate` does it write a file that is gone. */
  save(map: MapFile, mayCreate = false): Promise<void> {
    return this.inTurn(async () => {
      for (let tries = 0; tries < SAVE_TRIES; tries++) {
        map.refusal = await this.write(map, mayCreate).then(
          () => undefined,
          (error: Error) => error.message,
        );
        if (!map.refusal) return;
      }
    });
  }

  /** Takes the user's word that a map which is gone lives on at `path`. */
  move(map: MapFile, path: string): Promise<void> {
    return this.inTurn(async () => {
      if (this.homes().includes(path)) await this.whenCalm(() => this.rename(new Map([[map, path]])));
      await this.readAll();
    });
  }

  private get maps(): MapFile[] {
    return this.all.filter(({ address }) => address.project === this.folder.project);
  }

  private get paths(): string[] {
    return this.folder.files.map(({ path }) => path);
  }

  private find(path: string): MapFile | undefined {
    return this.maps.find(({ address }) => address.path === path);
  }

  private inTurn(work: () => Promise<void>): Promise<void> {
    const done = this.queue.then(work).finally(() => this.onChange(new Map()));
    this.queue = done.catch(() => {});
    return done;
  }

  private async whenCalm(apply: () => void): Promise<void> {
    while (this.stroke) await this.stroke;
    apply();
  }

  private read(path: string): Promise<StoredFile | Error | null> {
    return this.disk.read(this.folder.project, path).catch((error: Error) => error);
  }

  private async add(path: string): Promise<MapFile> {
    const { project } = this.folder;
    const stored = await this.disk.read(project, path);
    if (!stored) throw new Error(`There is no file ${path}.`);
    const map = new MapFile({ project, path, identity: stored.identity, known: this.paths }, draftFrom(stored.text));
    map.notice(stored);
    this.all.push(map);
    return map;
  }

  private async readAll(also?: MapFile): Promise<void> {
    this.folder = await this.disk.list().catch((error: Error) => {
      if (this.current) this.current.fault = error.message;
      throw error;
    });
    const moves = await this.findRenames();
    await this.whenCalm(() => this.rename(moves));
    for (const map of this.maps) {
      const { address } = map;
      const listed = this.folder.files.find(({ path }) => path === address.path);
      address.identity = listed?.identity ?? address.identity;
      if (listed && !map.isGone && !map.anchor.paint.size && map !== this.current && map !== also) continue;
      // The list decides, since on some disks a read would find the file under a name that differs in case.
      const stored = listed ? await this.read(address.path) : null;
      await this.whenCalm(() => map.notice(stored));
    }
  }

  /** A map was renamed if the same file has another name, or if it is gone and one new file has its text. */
  private async findRenames(): Promise<Map<MapFile, string>> {
    const moves = new Map<MapFile, string>();
    for (const map of this.maps) {
      const { path, identity, known } = map.address;
      const homes = this.folder.files.filter(file => file.identity === identity).map(file => file.path);
      if (!homes.length && !this.paths.includes(path)) {
        for (const other of this.paths.filter(each => !known.includes(each))) {
          const stored = await this.read(other);
          if (!(stored instanceof Error) && stored?.text === map.draft.text) homes.push(other);
        }
      }
      if (homes.length === 1 && homes[0] !== path) moves.set(map, homes[0]);
    }
    // No map may push out another's paint. Stopping one move can block the one behind it.
    const isBlocked = ([map, path]: [MapFile, string]): boolean =>
      this.maps.some(other => other !== map && other.hasPaint && (moves.get(other) ?? other.address.path) === path);
    for (let blocked = [...moves].find(isBlocked); blocked; blocked = [...moves].find(isBlocked))
      moves.delete(blocked[0]);
    return moves;
  }

  private rename(moves: Map<MapFile, string>): void {
    if (!moves.size) return;
    const renamed = new Map([...moves].map(([map, path]) => [map.address.path, path]));
    for (const [map, path] of moves) {
      map.renamedFrom = map.address.path;
      map.refusal = undefined;
      const { identity } = this.folder.files.find(file => file.path === path)!;
      Object.assign(map.address, { path, identity, known: this.paths });
    }
    for (const [map, path] of moves) {
      if (!this.all.includes(map)) continue;
      const replaced = this.maps.filter(other => other !== map && other.address.path === path);
      this.all = this.all.filter(other => !replaced.includes(other));
      if (replaced.includes(this.current!)) this.current = map;
    }
    this.onChange(renamed);
  }

  private async write(map: MapFile, mayCreate: boolean): Promise<void> {
    await this.readAll(map);
    if (!this.maps.includes(map)) throw new Error('The server no longer has this map.');
    if (map.fault) throw new Error(map.fault);
    if (map.isGone && !mayCreate) throw new Error('The file is gone. Choose what to do with the map.');
    if (clashesOf(map.draft).length) throw new Error('Choose what to keep in the cells that clash.');
    if (!map.hasPaint && !map.isGone) return;
    const written = map.draft;
    const text = textOf(written);
    // A merge may have carried paint past the size limit.
    parseMap(text);
    const { project, path } = map.address;
    map.noticeSave(written, await this.disk.write(project, path, text, map.isGone ? '' : map.version));
  }
}
