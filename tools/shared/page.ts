// What the compiler hands to the packer.

/** One of a page's scripts: a stretch of `Page.script`, and where in the markup its element goes. */
export interface Slot {
  start: number;
  end: number;
  at: number;
  /** As written in the tag, each after a space. */
  attributes: string;
  /** It waits for all the markup, as a module or as a deferred classic script. By default it runs where it stands. */
  timing?: 'module' | 'deferred';
}

export interface Page {
  /** Empty for quirks mode. By default, the one for standards mode. */
  doctype?: string;
  /** Minified HTML without doctype, charset or the game's script. */
  markup: string;
  /** Run once the markup exists: as a classic script, or as a module if only a module may say what it says. */
  script: string;
  /** Given if `script` lists several scripts, or one that has a place of its own. */
  slots?: Slot[];
  /** Other files for the zip, by their path in it. */
  files: Record<string, Uint8Array>;
}
