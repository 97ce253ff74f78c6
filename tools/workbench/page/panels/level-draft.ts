// One open map: its history, and how it stands with the file. Edits outlive a change on disk, and are never saved over it.

import type { OpenFile } from '../panel.ts';
import { type Sketch, sketchFrom, textOf } from './level-edits.ts';

const MOST_UNDO_STEPS = 200;

export class Draft {
  sketch: Sketch;
  /** Why the last save failed. It stands until the edits are saved or dropped, whatever else is redrawn meanwhile. */
  refusal?: string;
  private past: Sketch[] = [];
  private future: Sketch[] = [];
  /** The version that the edits are based on, and the newest one seen. */
  private base: OpenFile;
  private latest: OpenFile;
  private savedText: string;

  constructor(file: OpenFile) {
    this.sketch = sketchFrom(file.text);
    this.base = this.latest = file;
    this.savedText = textOf(this.sketch);
  }

  get isChanged(): boolean {
    return textOf(this.sketch) !== this.savedText;
  }

  get isStale(): boolean {
    return this.base.text !== this.latest.text;
  }

  /** Makes `sketch` the current one, as a step that can be undone. */
  commit(sketch: Sketch): void {
    if (sketch === this.sketch) return;
    this.past = [...this.past.slice(1 - MOST_UNDO_STEPS), this.sketch];
    this.future = [];
    this.sketch = sketch;
  }

  undo(): void {
    if (!this.past.length) return;
    this.future.push(this.sketch);
    this.sketch = this.past.pop()!;
  }

  redo(): void {
    if (!this.future.length) return;
    this.past.push(this.sketch);
    this.sketch = this.future.pop()!;
  }

  /** Takes note of the file as it is now, and follows it unless that would drop edits. */
  notice(file: OpenFile): void {
    const stored = textOf(sketchFrom(file.text));
    this.latest = file;
    if (stored === this.savedText || stored === textOf(this.sketch)) {
      this.base = file;
      this.savedText = stored;
    } else if (!this.isChanged) this.revert();
  }

  /** Shows the newest version of the file. Undo brings the edits back. */
  revert(): void {
    this.refusal = undefined;
    this.base = this.latest;
    this.commit(sketchFrom(this.base.text));
    this.savedText = textOf(this.sketch);
  }

  async save(): Promise<void> {
    const { sketch, base } = this;
    const text = textOf(sketch, base.text);
    try {
      await base.save(text);
      base.text = text;
      this.savedText = textOf(sketch);
      this.refusal = undefined;
    } catch (error) {
      this.refusal = (error as Error).message;
    }
  }
}
