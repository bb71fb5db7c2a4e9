/** What a phone keeps of table matches, so that they outlast a reload with no network. */

import type { Schemas } from "$src/api/types";
import { listWith } from "$src/lib/storage";
import { Stored } from "$src/lib/stored.svelte";

export interface Queued {
  /** Of its table match. */
  id: string;
  key: string;
  tap: string;
  label: string;
}

export const unsent = new Stored<Queued[]>("table-taps", [], {
  fits: listWith("id", "key", "tap", "label"),
});
export const lastScreen = new Stored<Schemas["TableScreen"] | null>("table-screen", null);

export function forgetTables(): void {
  unsent.value = [];
  lastScreen.value = null;
}
