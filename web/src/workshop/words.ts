import type { Language } from "$src/lib/language.svelte";

export type Worded = Record<Language, string>;

/** Without case or accents, for searching. */
export function folded(text: string): string {
  return text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
}

/** Those whose `words` hold each word of the search, in any order. */
export function matching<T extends { words: string }>(all: T[], search: string): T[] {
  const wanted = folded(search).split(" ");
  return all.filter(({ words }) => wanted.every((word) => words.includes(word)));
}

export function slug(text: string): string {
  const words = folded(text).match(/[a-z0-9]+/g) ?? ["x"];
  return words.join("-").slice(0, 40);
}

/** One language's name serves for the other until that is given. */
export function filled({ en, es }: Worded): Worded {
  return { en: en.trim() || es.trim(), es: es.trim() || en.trim() };
}

export const unnamed = (): Worded => ({ en: "", es: "" });

export function clone<T>(value: T): T {
  return JSON.parse(JSON.stringify(value));
}

/** Equal as JSON, whatever the order of the keys. */
export function same(one: unknown, other: unknown): boolean {
  const sorted = (_: string, value: unknown) =>
    value && typeof value === "object" && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : (value ?? undefined);
  return JSON.stringify(one, sorted) === JSON.stringify(other, sorted);
}
