/** What each game can edit. A game's folder here has a `kinds.ts` that lists its tabs. */

import type { Component } from "svelte";
import type { Checked, Entry } from "./api";
import type { Bench, Edit } from "./bench.svelte";
import { same } from "./words";

export interface PreviewProps {
  section: string;
  id: string;
  /** The last valid pack that held the draft. */
  pack: Checked;
}

export interface Kind<T extends Entry = Entry> {
  section: string;
  /** The tab's name in the address, where a section has two editors. */
  tab?: string;
  Form: Component<{ value: T }, object, "value">;
  Preview?: Component<PreviewProps>;
  /** Without it, entries can only be changed. */
  blank?(bench: Bench): T;
  summary(entry: T, bench: Bench, id: string): string;
  /** For an editor that spans several entries. */
  load?(id: string, bench: Bench, copy: boolean): T;
  store?(id: string, value: T, edit: Edit): void;
  isChanged?(id: string, bench: Bench): boolean;
  /** Takes an entry's dependants with it when it is removed, or puts them back as they were. */
  alongWith?(id: string, edit: Edit, how: "remove" | "drop"): void;
  /** A few words for the bar beside Save. */
  tally?(value: T, bench: Bench): string;
}

export interface Workshop {
  kinds: Kind[];
  /** The sections that have a spreadsheet, the most wanted first. */
  sheets: string[];
  sides: string;
}

export const kind = <T extends Entry>(spec: Kind<T>) => spec as unknown as Kind;
export const tabOf = ({ tab, section }: Kind): string => tab ?? section;

export function originOf(kind: Kind, id: string, bench: Bench): "house" | "changed" | "own" {
  const { section, isChanged } = kind;
  if (!bench.isHouse(section, id)) return "own";
  const alike = same(bench.house[section][id], bench.entry(section, id));
  return alike && !isChanged?.(id, bench) ? "house" : "changed";
}

const games = import.meta.glob<Workshop>("./*/kinds.ts", { import: "default" });

export const GAMES = Object.keys(games).map((path) => path.split("/")[1]);
export const workshopOf = (game: string): Promise<Workshop> => games[`./${game}/kinds.ts`]();
