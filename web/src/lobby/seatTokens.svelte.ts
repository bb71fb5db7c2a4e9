import { api, request } from "$src/api/client";
import type { Schemas, Snapshot } from "$src/api/types";
import { download } from "$src/lib/download";
import { refuse, report } from "$src/lib/overlay.svelte";
import { Refused } from "$src/lib/refusal";
import { go } from "$src/lib/router.svelte";
import { listWith } from "$src/lib/storage";
import { Stored } from "$src/lib/stored.svelte";

/** A match's id, and the token that holds this browser's seat in it. */
export type Ticket = Schemas["Ticket"];

const stored = new Stored<Ticket[]>("tickets", [], { fits: listWith("id", "token") });

export const seatTokens = {
  get all(): Ticket[] {
    return stored.value;
  },

  tokenOf: (id: string): string | undefined => stored.value.find((held) => held.id === id)?.token,

  keep({ id, token }: Ticket): void {
    const others = stored.value.filter((held) => held.id !== id);
    if (!stored.put([...others, { id, token }])) refuse({ code: "page-seat-not-kept" });
  },

  drop(id: string): void {
    stored.value = stored.value.filter((held) => held.id !== id);
  },
};

export function matchPath(id: string, rest = ""): string {
  return `/api/matches/${encodeURIComponent(id)}${rest}`;
}

/** The bot that the user last chose to play. A newcomer starts with the gentlest. */
export const lastBot = new Stored("bot", "novice");

export function botAmong(bots: string[]): string {
  return [lastBot.value, "standard"].find((bot) => bots.includes(bot)) ?? bots[0];
}

export async function startMatch(wish: Schemas["NewMatch"]): Promise<void> {
  const seated = await api<Schemas["Seated"]>("/api/matches", { body: wish });
  seatTokens.keep(seated);
  go(`#/match/${seated.id}`);
}

/** One of this browser's matches, with all its events. */
export async function fetchMatch(id: string): Promise<Snapshot> {
  const token = seatTokens.tokenOf(id);
  if (!token) throw new Refused({ code: "page-match-not-here" });
  return api<Snapshot>(matchPath(id), { token });
}

export async function downloadRecord({ id, token }: Ticket, game: string): Promise<void> {
  try {
    const response = await request(matchPath(id, "/record"), { token });
    download(`${game}-${id}.json`, await response.blob());
  } catch (error) {
    report(error);
  }
}
