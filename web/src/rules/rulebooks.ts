/** The rules pages of docs/rules, each fetched when it is first needed. */

import { language } from "$src/lib/language.svelte";
import { Refused } from "$src/lib/refusal";
import type { Chapter, Rule } from "./markdown";

const pages = import.meta.glob<string>("$docs/rules/*.*.md", { query: "?raw", import: "default" });
const loaders = new Map(
  Object.entries(pages).map(([path, load]) => [path.split("/").pop()!, load]),
);
const games = new Set([...loaders.keys()].map((name) => name.split(".")[0]));
const read = new Map<string, Chapter[]>();

/** In the current language. */
export async function rulebookOf(game: string): Promise<Chapter[]> {
  const name = `${game}.${language.current}.md`;
  if (!read.has(name)) {
    const loading = Promise.all([loaders.get(name)?.(), import("./markdown")]);
    const [source = "", { chapters }] = await loading.catch(() => {
      throw new Refused({ code: "page-offline" });
    });
    read.set(name, chapters(source));
  }
  return read.get(name)!;
}

export async function findRule(id: string): Promise<{ game: string; rule: Rule } | undefined> {
  const books = await Promise.all(
    [...games].map(async (game) => [game, await rulebookOf(game)] as const),
  );
  return books
    .flatMap(([game, book]) => book.flatMap(({ rules }) => rules.map((rule) => ({ game, rule }))))
    .find(({ rule }) => rule.id === id);
}
