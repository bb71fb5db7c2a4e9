/** What each game can edit. Its `workshop/kinds.ts` lists the kinds of entry. */

import type { Component } from "svelte";
import { local } from "$src/lib/language.svelte";
import type { Checked, Entry } from "./api";
import type { PackEditor, Edit } from "./editor.svelte";
import { folded, same } from "./words";

export interface PreviewProps {
  section: string;
  id: string;
  /** The last valid pack that held the draft. */
  pack: Checked;
}

export interface Kind<T extends Entry = Entry> {
  section: string;
  /** Its name in the address and in the game's messages, if that is not its section's. */
  name?: string;
  /** The name of another kind, on whose tab this one is listed too. */
  under?: string;
  Form: Component<{ value: T }, object, "value">;
  Preview?: Component<PreviewProps>;
  /** Without it, entries can only be changed. */
  blank?(editor: PackEditor): T;
  summary?(entry: T, editor: PackEditor, id: string): string;
  /** For an editor that spans several entries. */
  load?(id: string, editor: PackEditor, copy: boolean): T;
  store?(id: string, value: T, edit: Edit): void;
  isChanged?(id: string, editor: PackEditor): boolean;
  /** Takes an entry's dependants with it when it is removed, or puts them back as they were. */
  alongWith?(id: string, edit: Edit, how: "remove" | "drop"): void;
  /** The sections and fields that name such entries. With no field, any of a section's values. */
  usedIn?: string[][];
  /** What "save and add another" keeps for the next entry. Without it, that is not offered. */
  carry?(saved: T): Partial<T>;
  /** A few words for the bar beside Save. */
  status?(value: T, editor: PackEditor): string;
}

export interface Workshop {
  kinds: Kind[];
  /** The section whose entries are named by the ⚙ values that are lists. */
  ruleLists?: string;
}

export const kind = <T extends Entry>(spec: Kind<T>) => spec as unknown as Kind;
export const nameOf = ({ name, section }: Kind): string => name ?? section;
export const tabOf = (kind: Kind): string => kind.under ?? nameOf(kind);

export function originOf(kind: Kind, id: string, editor: PackEditor): "house" | "changed" | "own" {
  const { section, isChanged } = kind;
  if (!editor.isHouse(section, id)) return "own";
  const alike = same(editor.house[section][id], editor.entry(section, id));
  return alike && !isChanged?.(id, editor) ? "house" : "changed";
}

/** An entry's name and text, as matches show them. A play is listed among the cards. */
export function listedIn({ catalogue }: Checked, section: string, id: string) {
  type Listed = { id: string; name: string; text?: string | string[] };
  const entries = catalogue[section === "plays" ? "cards" : section] as Listed[] | undefined;
  const found = entries?.find((each) => each.id === id);
  return { name: found?.name, text: [found?.text ?? []].flat().join(" ") };
}

/** A kind's entries for a list, the owner's first. `words` is what a search looks through. */
export function listingOf(kind: Kind, editor: PackEditor) {
  const all = editor.entries(kind.section).map(([id, entry]) => {
    const summary = kind.summary?.(entry, editor, id);
    const { text } = listedIn(editor.pack, kind.section, id);
    const words = folded([...Object.values(entry.name), summary, text].join(" "));
    return {
      id,
      name: local(entry.name),
      summary,
      text,
      words,
      origin: originOf(kind, id, editor),
    };
  });
  return all.sort((a, b) => +(a.origin === "house") - +(b.origin === "house"));
}

const games = import.meta.glob<Workshop>("../games/*/workshop/kinds.ts", { import: "default" });

export const GAMES = Object.keys(games).map((path) => path.split("/")[2]);

/** A game with no forms still has its ⚙ values, its spreadsheets and its printing. */
export async function workshopOf(game: string): Promise<Workshop> {
  return games[`../games/${game}/workshop/kinds.ts`]?.() ?? { kinds: [] };
}
