import { untrack } from "svelte";
import { report } from "$src/lib/overlay.svelte";
import { ask, type Check, type Checked, type PackDocument, type Problem } from "./api";
import type { PackEditor } from "./editor.svelte";
import { drafts } from "./drafts";
import { clone, same } from "./words";

const TYPING_PAUSE = 150;

/** A value being edited. The server checks the whole pack with it after every change. */
export class Draft<T extends object> {
  value: T;
  problems = $state.raw<Problem[]>([]);
  /** The last version that was valid, for the preview. */
  valid = $state.raw<{ pack: Checked; value: T }>();
  checking = $state(true);
  readonly #editor: PackEditor;
  readonly #key: string;
  readonly #saved: () => T;
  readonly #document: (value: T) => PackDocument;

  constructor(
    editor: PackEditor,
    key: string,
    saved: () => T,
    document: (value: T) => PackDocument,
  ) {
    this.#editor = editor;
    this.#key = `${editor.id}/${key}`;
    this.#saved = saved;
    this.#document = document;
    this.value = $state(clone({ ...saved(), ...drafts.get(this.#key) }));

    $effect(() => {
      // Only the fields that differ, so that an old draft cannot undo what was saved since.
      const [value, before] = [this.value, saved()] as Record<string, unknown>[];
      const keys = Object.keys({ ...before, ...value }).filter((k) => !same(value[k], before[k]));
      const edits = clone(Object.fromEntries(keys.map((key) => [key, value[key] ?? null])));
      untrack(() => (keys.length ? drafts.put(this.#key, edits) : drafts.forget(this.#key)));
    });

    $effect(() => {
      const value = clone(this.value);
      const whole = document(value);
      let current = true;
      const check = async () => {
        const { pack, problems } = await ask<Check>("check", whole, { write: false });
        if (!current) return;
        if (pack) this.valid = { pack, value };
        this.problems = problems;
        this.checking = false;
      };
      this.checking = true;
      const pause = untrack(() => (this.valid ? TYPING_PAUSE : 0));
      const timer = setTimeout(() => check().catch(report), pause);
      return () => {
        current = false;
        clearTimeout(timer);
      };
    });
  }

  get changed(): boolean {
    return !same(this.value, this.#saved());
  }

  discard(): void {
    drafts.forget(this.#key);
    this.value = clone(this.#saved());
  }

  /** False if the pack would not be valid. */
  async save(document = this.#document(clone(this.value))): Promise<boolean> {
    this.problems = await this.#editor.commit(document);
    if (!this.problems.length) this.discard();
    return !this.problems.length;
  }
}
