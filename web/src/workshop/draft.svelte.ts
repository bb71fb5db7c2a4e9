import { untrack } from "svelte";
import { report } from "$src/lib/overlay.svelte";
import { randomId } from "$src/lib/storage";
import { ask, NOT_SAVED, type Check, type Checked, type PackDocument } from "./api";
import type { Conflict, Problem, Worded } from "./api";
import type { PackEditor } from "./editor.svelte";
import { drafts } from "./drafts";
import { clone, same } from "./words";

const TYPING_PAUSE = 150;

type Fields = Record<string, unknown>;

const differing = (one: Fields, other: Fields): string[] =>
  Object.keys({ ...one, ...other }).filter((key) => !same(one[key], other[key]));

const picked = (from: Fields, keys: string[]): Fields =>
  clone(Object.fromEntries(keys.map((key) => [key, from[key] ?? null])));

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
  /** What was saved in each field when it was last unedited. */
  #before: Fields;
  readonly #id = randomId();
  readonly #replaces?: [string, number];
  #serial = 0;
  #written: Fields;

  constructor(
    editor: PackEditor,
    key: string,
    saved: () => T,
    document: (value: T) => PackDocument,
  ) {
    this.#editor = editor;
    this.#key = key;
    this.#saved = saved;
    this.#document = document;
    const kept = drafts.get(`${editor.id}/${key}`);
    this.value = $state(clone({ ...saved(), ...kept?.edits }));
    this.#before = clone({ ...saved(), ...kept?.before });

    $effect.pre(() => {
      const now = clone(saved()) as Fields;
      untrack(() => this.#follow(now));
    });

    this.#replaces = kept && [kept.id, kept.serial];
    this.#written = kept?.edits ?? {};
    $effect(() => {
      // Only the fields that differ, so that an old draft cannot undo what was saved since.
      const edits = picked(this.#fields, differing(this.#fields, saved() as Fields));
      untrack(() => this.#keep(edits));
    });
    $effect(() => () => (editor.unsaved = false));

    let queue = Promise.resolve();
    $effect(() => {
      const value = clone(this.value);
      const whole = document(value);
      let current = true;
      const check = async () => {
        if (!current) return;
        const { pack, problems } = await ask<Check>("check", whole);
        if (!current) return;
        if (pack) this.valid = { pack, value };
        this.problems = problems;
        this.checking = false;
      };
      this.checking = true;
      const pause = untrack(() => (this.valid ? TYPING_PAUSE : 0));
      // One at a time, or quick typing in a large pack would use up its owner's turns.
      const timer = setTimeout(() => (queue = queue.then(check).catch(report)), pause);
      return () => {
        current = false;
        clearTimeout(timer);
      };
    });
  }

  get changed(): boolean {
    return !same(this.value, this.#saved());
  }

  get #fields(): Fields {
    return this.value as Fields;
  }

  #keep(edits: Fields): void {
    this.#editor.unsaved = !same(edits, {});
    if (same(edits, this.#written)) return;
    this.#written = edits;
    drafts.write(this.#editor.id, {
      id: this.#id,
      serial: ++this.#serial,
      replaces: this.#replaces,
      key: this.#key,
      format: this.#editor.pack.document.format,
      edits,
      before: picked(this.#before, Object.keys(edits)),
    });
  }

  /** The fields that have not been edited here take what was saved elsewhere. */
  #follow(saved: Fields): void {
    for (const key of differing(this.#before, saved)) {
      if (same(this.#fields[key], this.#before[key])) this.#take(saved, key);
      else if (same(this.#fields[key], saved[key])) this.#before[key] = saved[key];
    }
  }

  #take(saved: Fields, key: string): void {
    Object.assign(this.#before, picked(saved, [key]));
    if (key in saved) Object.assign(this.#fields, picked(saved, [key]));
    else delete this.#fields[key];
  }

  /** Asks about the fields that were edited here and also saved elsewhere. False if he cancels. */
  async #settle(): Promise<boolean> {
    const saved = this.#saved() as Fields;
    this.#follow(saved);
    const keys = differing(this.#before, saved);
    if (!keys.length) return true;
    const conflicts = keys.map((key): Conflict => {
      const path = [...this.#key.split("/"), key];
      if (this.#key === "rules") {
        return { path, name: null, mine: this.#fields[key], theirs: saved[key] };
      }
      const [mine, theirs] = [picked(this.#fields, [key]), picked(saved, [key])];
      return { path, name: saved.name as Worded, mine, theirs };
    });
    const choices = await this.#editor.choose(conflicts);
    if (!choices) return false;
    keys.forEach((key, index) => {
      if (choices[index] === "theirs") this.#take(saved, key);
      else this.#before[key] = saved[key];
    });
    return true;
  }

  discard(): void {
    // At once, since the editor may close before its effects run again.
    this.#keep({});
    this.value = clone(this.#saved());
    this.#before = clone(this.#saved()) as Fields;
  }

  /** False if the pack would not be valid, or if he chose not to save over a newer revision. */
  async save(document?: PackDocument): Promise<boolean> {
    this.problems =
      document || (await this.#settle())
        ? await this.#editor.commit(document ?? this.#document(clone(this.value)))
        : [NOT_SAVED];
    if (this.problems.length) return false;
    this.discard();
    return true;
  }
}
