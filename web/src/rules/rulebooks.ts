/** Each game's rules, fetched when they are first needed. */

import { api } from "$src/api/client";
import { listGames } from "$src/api/games";
import type { Schemas } from "$src/api/types";
import { language } from "$src/lib/language.svelte";

export type Chapter = Schemas["Chapter"];
export type Rule = Schemas["Rule"];
export type Part = Rule["body"][number];

export const HOUSE_MARK = /\[(House|Casa)\]/;

const fetched = new Map<string, Promise<Chapter[]>>();

export function plainText(parts: Part[]): string {
  return parts
    .map((part) => (typeof part === "string" ? part : plainText(part.children)))
    .join(" ");
}

/** In the current language. */
export function rulebookOf(game: string): Promise<Chapter[]> {
  const path = `/api/games/${game}/rules/${language.current}`;
  if (!fetched.has(path)) {
    const loading = api<Chapter[]>(path);
    fetched.set(path, loading);
    loading.catch(() => fetched.delete(path));
  }
  return fetched.get(path)!;
}

export async function findRule(id: string): Promise<Rule | undefined> {
  const books = await Promise.all((await listGames()).map((game) => rulebookOf(game.id)));
  return books
    .flat()
    .flatMap(({ rules }) => rules)
    .find((rule) => rule.id === id);
}
