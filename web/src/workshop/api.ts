import type { Ability } from "$src/abilities/words";
import { request } from "$src/api/client";
import type { Schemas } from "$src/api/types";
import { language } from "$src/lib/language.svelte";
import { download } from "$src/lib/download";
import { Refused } from "$src/lib/refusal";
import type { Pictures } from "$src/packs/pictures";
import { slug, type Worded } from "./words";

export type Problem = Schemas["WorkshopProblem"];
export type { Worded };

export interface Entry {
  abilities?: Ability[];
  name: Worded;
}

/** Sections of entries by id. `rules` is a section of plain values. */
export type Sections = Record<string, Record<string, unknown>>;

/** A pack as JSON: its heading, and any sections. */
export interface PackDocument {
  format: number;
  game: string;
  name: string;
  /** The edition of the house content that it was last saved with. */
  house?: number;
  without?: Record<string, string[] | "all">;
  pictures?: Pictures;
  [section: string]: unknown;
}

export interface Checked {
  document: PackDocument;
  data: Sections;
  /** The house content under it, if it does not fit today's. */
  earlier_house: Sections | null;
  catalogue: Record<string, unknown>;
  notes: Problem[];
}

export interface Check {
  pack: Checked | null;
  problems: Problem[];
}

/** What both this page and another changed. A value is null where it was removed. */
export type Conflict = Schemas["PackPart"] & { mine: unknown; theirs: unknown };
export type Choice = "mine" | "theirs";

export const NOT_SAVED: Problem = {
  code: "packs-not-saved",
  params: {},
  file: "",
  line: 0,
  field: "",
  suggestion: "",
  rule: "",
};

const LARGEST_KILOBYTES = 2048;

export function send(route: string, document: PackDocument, more = {}): Promise<Response> {
  const body = { document, language: language.current, ...more };
  return request(`/api/workshop/${route}`, { body });
}

export async function ask<T>(route: string, document: PackDocument, more = {}): Promise<T> {
  return (await send(route, document, more)).json();
}

export async function upload(content: Blob, name: string): Promise<{ name: string; data: string }> {
  if (content.size > LARGEST_KILOBYTES * 1024) {
    throw new Refused({ code: "workshop-too-large", params: { kilobytes: LARGEST_KILOBYTES } });
  }
  const bytes = new Uint8Array(await content.arrayBuffer());
  return { name, data: btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")) };
}

/** The problems that a pack was refused for. Any other error is thrown again. */
export function problemsOf(error: unknown): Problem[] {
  if (!(error instanceof Refused) || error.refusal.code !== "workshop-refused") throw error;
  return error.refusal.params!.problems as Problem[];
}

/** Downloads a pack's file, with its pictures inside. */
export async function exportPack({ id, name }: { id: string; name: string }, query = {}) {
  download(`${slug(name)}.toml`, await (await request(`/api/packs/${id}/file`, { query })).blob());
}
