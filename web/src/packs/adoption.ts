/**
 * The first release kept packs and drafts in the browser. They are sent to the server once, and
 * the browser's copies stay until the player removes them, in case that was the wrong server.
 */

import { api } from "$src/api/client";
import { listWith } from "$src/lib/storage";
import { Stored } from "$src/lib/stored.svelte";

export interface BrowserPack {
  id: string;
  game: string;
  name: string;
  text: string;
  updated?: number;
}

export const browserPacks = new Stored<BrowserPack[]>("packs", [], {
  fits: listWith("id", "game", "name", "text"),
});
const browserDrafts = new Stored<Record<string, object>>("workshop-drafts-1", {});
/** By id, a checksum of what was sent, since an old page may still be open and change it. */
const adopted = new Stored<Record<string, number>>("packs-adopted", {});

function withDrafts({ id, game, name, text, updated = 0 }: BrowserPack) {
  const drafts = Object.entries(browserDrafts.value)
    .filter(([key]) => key.startsWith(`${id}/`))
    .map(([key, edits]) => [key.slice(id.length + 1), edits]);
  return { game, name, text, updated, drafts: Object.fromEntries(drafts) };
}

function checksum(pack: BrowserPack): number {
  const letters = [...JSON.stringify(withDrafts(pack))];
  return letters.reduce((sum, letter) => (Math.imul(sum, 31) + letter.codePointAt(0)!) | 0, 0);
}

export async function adopt(pack: BrowserPack, id = pack.id): Promise<void> {
  await api("/api/packs/adopt", { query: { id }, body: withDrafts(pack) });
  adopted.value = { ...adopted.value, [pack.id]: checksum(pack) };
}

/** One that is refused holds up no other, and is tried again on the next visit. */
export async function adoptBrowserPacks(): Promise<void> {
  const failures: unknown[] = [];
  for (const pack of browserPacks.value) {
    if (adopted.value[pack.id] === checksum(pack)) continue;
    await adopt(pack).catch((error) => failures.push(error));
  }
  if (failures.length) throw failures[0];
}

export function forgetBrowserPack(id: string): void {
  if (!browserPacks.value.some((pack) => pack.id === id)) return;
  browserPacks.value = browserPacks.value.filter((pack) => pack.id !== id);
  const others = Object.entries(browserDrafts.value).filter(([key]) => !key.startsWith(`${id}/`));
  browserDrafts.value = Object.fromEntries(others);
}
