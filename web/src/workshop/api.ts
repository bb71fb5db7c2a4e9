import { api, request } from "$src/api/client";
import type { Schemas } from "$src/api/types";
import { language, type Language } from "$src/lib/language.svelte";
import { Refused } from "$src/lib/refusal";

export type Problem = Schemas["WorkshopProblem"];
export type Worded = Record<Language, string>;

export interface Entry {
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
  [section: string]: unknown;
}

export interface Checked {
  document: PackDocument;
  text: string;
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

const LARGEST_KILOBYTES = 2048;

export function send(route: string, document: PackDocument, more = {}): Promise<Response> {
  const body = { document, language: language.current, ...more };
  return request(`/api/workshop/${route}`, { body });
}

export async function ask<T>(route: string, document: PackDocument, more = {}): Promise<T> {
  return (await send(route, document, more)).json();
}

export async function upload(content: Blob, name: string): Promise<Schemas["WorkshopFile"]> {
  if (content.size > LARGEST_KILOBYTES * 1024) {
    throw new Refused({ code: "workshop-too-large", params: { kilobytes: LARGEST_KILOBYTES } });
  }
  const bytes = new Uint8Array(await content.arrayBuffer());
  return { name, data: btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")) };
}

export async function openPack(content: Blob, name: string) {
  type Opened = { document: PackDocument | null; text: string; problems: Problem[] };
  return api<Opened>("/api/workshop/open", { body: await upload(content, name) });
}
