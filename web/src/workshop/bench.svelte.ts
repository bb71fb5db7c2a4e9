import { getContext, setContext } from "svelte";
import { api } from "$src/api/client";
import { local } from "$src/lib/language.svelte";
import { packs } from "$src/lib/packs.svelte";
import { ask, type Check, type Checked, type Entry, type PackDocument } from "./api";
import type { Problem, Sections, Worded } from "./api";
import { nodeAt, type Node } from "./schema";
import { clone, slug } from "./words";

export interface House {
  data: Sections;
  content_schema: Node;
}

export const houseOf = (game: string) => api<House>(`/api/workshop/house/${game}`);

/** One pack, open for editing. Only a valid pack is ever stored. */
export class Bench {
  readonly id: string;
  readonly house: Sections;
  readonly #schema: Node;
  pack: Checked;

  constructor(id: string, house: House, pack: Checked) {
    this.id = id;
    this.house = house.data;
    this.#schema = house.content_schema;
    this.pack = $state.raw(pack);
  }

  get game(): string {
    return this.pack.document.game;
  }

  href(...parts: string[]): string {
    return ["#/workshop", this.id, ...parts].join("/");
  }

  node(path: string): Node {
    return nodeAt(this.#schema, path);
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
    const { pack, problems } = await ask<Check>("check", document);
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
  readonly bench: Bench;

  constructor(bench: Bench) {
    this.bench = bench;
    this.document = clone(bench.pack.document);
  }

  #own(section: string): Record<string, unknown> {
    return (this.document[section] ??= {}) as Record<string, unknown>;
  }

  newId(section: string, name: Worded): string {
    const { house, pack } = this.bench;
    // A match names individual and collective cards alike, so they share their ids.
    const sections = ["cards", "plays"].includes(section) ? ["cards", "plays"] : [section];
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
    if (gone !== "all" && this.bench.isHouse(section, id)) this.leaveOut(section, [...gone, id]);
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

export const provideBench = (bench: Bench): Bench => setContext(KEY, bench);
export const useBench = (): Bench => getContext(KEY);
