import { getContext, setContext } from "svelte";
import { api } from "$src/api/client";
import type { Schemas } from "$src/api/types";
import { local } from "$src/lib/language.svelte";
import { packs } from "$src/lib/packs.svelte";
import { ask, type Check, type Checked, type Entry, type PackDocument } from "./api";
import type { Problem, Sections, Worded } from "./api";
import { nodeAt, type Node } from "./schema";
import { vocabularyOf, type Vocabulary } from "./vocabulary";
import { clone, slug } from "./words";

export type House = Omit<Schemas["WorkshopHouse"], "data" | "content_schema"> & {
  data: Sections;
  content_schema: Node;
};

export const houseOf = (game: string) => api<House>(`/api/workshop/house/${game}`);

/** One pack, open for editing. Only a valid pack is ever stored. */
export class PackEditor {
  readonly id: string;
  readonly game: string;
  readonly words: Vocabulary;
  /** Today's house content, and what the server knows of the game's sections. */
  readonly today: House;
  pack: Checked;

  constructor(id: string, today: House, pack: Checked) {
    this.id = id;
    this.game = pack.document.game;
    this.words = vocabularyOf(this.game);
    this.today = today;
    this.pack = $state.raw(pack);
  }

  /** The house content that the pack changes. */
  get house(): Sections {
    return this.pack.earlier_house ?? this.today.data;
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

  /** Stores the pack if it is valid, and otherwise says why not. */
  async commit(document: PackDocument): Promise<Problem[]> {
    const { pack, problems } = await ask<Check>("check", document, { text: this.pack.text });
    if (pack) this.keep(pack);
    return problems;
  }

  keep(pack: Checked): void {
    packs.save({ id: this.id, game: this.game, name: pack.document.name, text: pack.text });
    this.pack = pack;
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
    return this.drop(section, id);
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
