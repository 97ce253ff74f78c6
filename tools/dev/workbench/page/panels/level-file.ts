// One map that has been opened: its draft, and how that stands with the disk.

import type { StoredFile } from '../../protocol.ts';
import type { Standing } from '../panel.ts';
import { afterSave, clashesOf, type Draft } from './level-draft.ts';
import { merged } from './level-merge.ts';

/** What says which file a draft belongs to. */
export interface Address {
  project: string;
  path: string;
  identity: string;
  /** The project's maps when the user last edited this one. Any other may be this one under a new name. */
  known: string[];
}

export class MapFile {
  address: Address;
  /** What the editor shows: `anchor`, merged with the newest version of the file. */
  draft: Draft;
  /**
   * The draft as the user last left it. Each version is merged with this, and not with the version before, so one that
   * passes, such as a half-written file, leaves no trace.
   */
  anchor: Draft;
  version = '';
  isGone = false;
  /** Why the file on disk cannot be shown. */
  fault?: string;
  /** Why the last save failed. It stands until the user deals with it, whatever else is redrawn meanwhile. */
  refusal?: string;
  renamedFrom?: string;

  constructor(address: Address, draft: Draft) {
    this.address = address;
    this.draft = this.anchor = draft;
  }

  get hasPaint(): boolean {
    return this.draft.paint.size > 0;
  }

  get standing(): Standing | undefined {
    if (this.isGone) return 'deleted';
    if (!this.hasPaint) return undefined;
    return clashesOf(this.draft).length ? 'clash' : 'unsaved';
  }

  edit(change: (draft: Draft) => Draft): void {
    const [draft, before] = [change(this.draft), this.standing];
    if (draft !== this.draft) this.draft = this.anchor = draft;
    if (!this.hasPaint || this.standing !== before) this.refusal = undefined;
  }

  /** Takes the result of reading the file, which is null if there is none. */
  notice(stored: StoredFile | Error | null): void {
    const wasBlocked = this.fault || this.isGone;
    this.isGone = !stored;
    this.fault = stored instanceof Error ? stored.message : undefined;
    if (!stored || stored instanceof Error) return;
    try {
      if (stored.text !== this.draft.text) this.merge(stored.text);
      this.version = stored.version;
      if (!this.hasPaint) this.refusal = undefined;
      else if (wasBlocked) this.refusal &&= 'Save again.';
    } catch (error) {
      this.fault = (error as Error).message;
    }
  }

  noticeSave(written: Draft, { version, identity }: StoredFile): void {
    this.draft = this.anchor = afterSave(this.draft, written);
    this.address.identity = identity;
    this.version = version;
    this.isGone = false;
    this.renamedFrom = undefined;
  }

  private merge(text: string): void {
    const { anchor } = this;
    const draft = (this.draft = merged(anchor, text));
    // Paint that another program has written too is saved, and must not come back if that program changes its mind.
    const isWhole = draft.file.cells.length >= anchor.file.cells.length && !clashesOf(draft).length;
    if (isWhole && draft.paint.size < anchor.paint.size) this.anchor = draft;
  }
}
