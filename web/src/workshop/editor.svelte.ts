import { getContext, setContext } from "svelte";
import { api } from "$src/api/client";
import type { Schemas } from "$src/api/types";
import { language, local } from "$src/lib/language.svelte";
import { notify } from "$src/lib/overlay.svelte";
import { packs } from "$src/lib/packs.svelte";
import { Refused } from "$src/lib/refusal";
import { randomId } from "$src/lib/storage";
import type { Pictures } from "$src/packs/pictures";
import { NOT_SAVED, problemsOf, type Checked, type Entry, type PackDocument } from "./api";
import type { Choice, Conflict, Problem, Sections, Worded } from "./api";
import { nodeAt, type Node } from "./schema";
import { vocabularyOf, type Vocabulary } from "./vocabulary";
import { clone, slug } from "./words";

export type House = Omit<Schemas["WorkshopHouse"], "data" | "content_schema"> & {
  data: Sections;
  content_schema: Node;
};

export const houseOf = (game: string) => api<House>(`/api/workshop/house/${game}`);

type Opened = Omit<Schemas["OpenPack"], "pack"> & { pack: Checked | null };

export const openPack = (id: string) =>
  api<Opened>(`/api/packs/${id}`, { query: { language: language.current } });

/** One pack, open for editing. Only a valid pack is ever stored. */
export class PackEditor {
  readonly id: string;
  readonly game: string;
  readonly words: Vocabulary;
  /** Today's house content, and what the server knows of the game's sections. */
  readonly today: House;
  pack: Checked;
  revision: number;
  /** Whether an open form has changes, which a newer revision must not take from under it. */
  unsaved = $state(false);
  /** What the player is being asked to choose between. */
  question = $state.raw<{ conflicts: Conflict[]; answer: (choices?: Choice[]) => void }>();
  /** A save whose answer never came is sent again under the same key, and so is done only once. */
  #unanswered = { request: "", key: "" };

  constructor(id: string, today: House, pack: Checked, revision: number) {
    this.id = id;
    this.game = pack.document.game;
    this.words = vocabularyOf(this.game);
    this.today = today;
    this.pack = $state.raw(pack);
    this.revision = $state(revision);
  }

  /** The house content that the pack changes. */
  get house(): Sections {
    return this.pack.earlier_house ?? this.today.data;
  }

  get pictures(): Pictures {
    return this.pack.document.pictures ?? {};
  }

  href(...parts: string[]): string {
    return ["#/workshop", this.id, ...parts].join("/");
  }

  node(path: string): Node {
    return nodeAt(this.today.content_schema, path);
  }

  choices(path: string): string[] {
    return this.node(path).enum ?? [];
  }

  entries<T = Entry>(section: string): [string, T][] {
    return Object.entries(this.pack.data[section]) as [string, T][];
  }

  entry<T = Entry>(section: string, id: string): T | undefined {
    const entries = this.pack.data[section];
    return Object.hasOwn(entries, id) ? (entries[id] as T) : undefined;
  }

  nameOf(section: string, id: string): string {
    const entry = this.entry(section, id);
    return entry ? local(entry.name) : id;
  }

  /** Entries as the options of a field. */
  options(section: string): { value: string; label: string }[] {
    return this.entries(section).map(([value, { name }]) => ({ value, label: local(name) }));
  }

  isHouse(section: string, id: string): boolean {
    return Object.hasOwn(this.house[section], id);
  }

  /** A copy of the pack to change. */
  edit(): Edit {
    return new Edit(this);
  }

  /** Moves on to a revision that the server has sent. */
  show({ pack, revision }: Opened): void {
    if (pack && revision >= this.revision) [this.pack, this.revision] = [pack, revision];
  }

  /** One choice for each conflict, or none if he cancels. */
  async choose(conflicts: Conflict[]): Promise<Choice[] | undefined> {
    this.question?.answer();
    const choices = await new Promise<Choice[] | undefined>(
      (answer) => (this.question = { conflicts, answer }),
    );
    if (this.question?.conflicts === conflicts) this.question = undefined;
    return choices;
  }

  /** Saves an edit of the revision `base`, merged with any newer one, or else says why not. */
  async commit(document: PackDocument, base = this.revision, chosen = {}): Promise<Problem[]> {
    const body = { document, language: language.current, ...chosen };
    // `base` is part of it, so a key is never used again once its save has been answered.
    const request = JSON.stringify([base, document]);
    if (this.#unanswered.request !== request) this.#unanswered = { request, key: randomId() };
    const query = { base, key: this.#unanswered.key };
    try {
      const saved = await api<Opened>(`/api/packs/${this.id}`, { method: "PUT", query, body });
      this.show(saved);
      if (saved.merged) setTimeout(notify, 0, { code: "packs-merged" });
      void packs.changed();
      return [];
    } catch (error) {
      if (error instanceof Refused && error.refusal.code === "packs-conflict") {
        type Found = { conflicts: Conflict[]; revision: number };
        const { conflicts, revision } = error.refusal.params as Found;
        const answers = await this.choose(conflicts);
        if (!answers) return [NOT_SAVED];
        const choices = conflicts.map(({ path }, index) => [path.join("."), answers[index]]);
        return this.commit(document, base, {
          choices: Object.fromEntries(choices),
          chosen_at: revision,
        });
      }
      const problems = problemsOf(error);
      // The cause may be a change that was saved elsewhere, which he needs to see.
      await packs.refresh();
      if (packs.find(this.id)?.revision !== this.revision) this.show(await openPack(this.id));
      return problems;
    }
  }
}

export class Edit {
  readonly document: PackDocument;
  readonly editor: PackEditor;

  constructor(editor: PackEditor) {
    this.editor = editor;
    this.document = clone(editor.pack.document);
  }

  #own(section: string): Record<string, unknown> {
    return (this.document[section] ??= {}) as Record<string, unknown>;
  }

  newId(section: string, name: Worded): string {
    const { house, pack, today } = this.editor;
    const sections = today.shared_ids.includes(section) ? today.shared_ids : [section];
    const known = sections.flatMap((each) => [house[each], pack.data[each]]);
    const taken = Object.assign({}, ...known, this.#own(section));
    const stem = slug(name.en);
    let id = stem;
    for (let number = 2; Object.hasOwn(taken, id); number++) id = `${stem}-${number}`;
    return id;
  }

  put(section: string, id: string, value: unknown): this {
    this.#own(section)[id] = value;
    return this;
  }

  /** Back to the house's version, or gone if it has none. */
  drop(section: string, id: string): this {
    delete this.#own(section)[id];
    return this;
  }

  remove(section: string, id: string): this {
    const gone = this.document.without?.[section] ?? [];
    if (gone !== "all" && this.editor.isHouse(section, id)) this.leaveOut(section, [...gone, id]);
    return this.drop(section, id).setPicture(section, id);
  }

  setPicture(section: string, id: string, hash?: string | null): this {
    const pictures = ((this.document.pictures ??= {})[section] ??= {});
    if (hash) pictures[id] = hash;
    else delete pictures[id];
    return this;
  }

  leaveOut(section: string, ids: string[] | "all"): this {
    const without = (this.document.without ??= {});
    if (ids.length) without[section] = ids;
    else delete without[section];
    return this;
  }
}

const KEY = Symbol();

export const provideEditor = (editor: PackEditor): PackEditor => setContext(KEY, editor);
export const useEditor = (): PackEditor => getContext(KEY);
