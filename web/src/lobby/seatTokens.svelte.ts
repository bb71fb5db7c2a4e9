import { api, request } from "$src/api/client";
import type { Schemas, Snapshot } from "$src/api/types";
import { download } from "$src/lib/download";
import { report } from "$src/lib/overlay.svelte";
import { Preference } from "$src/lib/preferences.svelte";
import { Refused } from "$src/lib/refusal";
import { go } from "$src/lib/router.svelte";
import { dropTicket, looseTickets } from "$src/players/adoption";
import { me } from "$src/players/me.svelte";

/** A match's id, and the token that holds this browser's seat in it. */
export type Ticket = Schemas["Ticket"];

const TICKETS_AT_ONCE = 500;

/** They last as long as the page. The server gives a player's device its token when asked. */
const tokens: Record<string, string | undefined> = Object.create(null);

export const seatTokens = {
  tokenOf: (id: string): string | undefined => tokens[id],

  keep({ id, token }: Ticket): void {
    tokens[id] = token;
  },

  /** The token for the player's seat in this match, if he has one. */
  async fetch(id: string): Promise<string | undefined> {
    try {
      const path = `/api/me/matches/${encodeURIComponent(id)}/token`;
      seatTokens.keep(await api<Schemas["Seated"]>(path, { method: "POST" }));
    } catch (error) {
      const status = error instanceof Refused && error.status;
      if (status === 401) await me.sync();
      if (status === 404 || status === 422) {
        // With no cookie, what is in memory is all that there is.
        if (!me.trouble) delete tokens[id];
        await listLoose();
      } else if (!tokens[id]) throw error;
    }
    return tokens[id];
  },

  drop(id: string): void {
    delete tokens[id];
    dropTicket(id);
  },
};

/** The matches that the browser's own old tickets open, which have not become the player's. */
export async function listLoose(): Promise<Schemas["MyMatches"] | null> {
  const tickets = looseTickets(me.now.id).slice(-TICKETS_AT_ONCE);
  if (!tickets.length) return null;
  const list = await api<Schemas["MyMatches"]>("/api/my-matches", { body: { tickets } });
  for (const { id, token } of tickets.filter(({ id }) => !list.missing.includes(id))) {
    let next: string | null | undefined = id;
    for (; next; next = list.matches.find((match) => match.id === next)?.next_match) {
      tokens[next] = token;
    }
  }
  return list;
}

export function matchPath(id: string, rest = ""): string {
  return `/api/matches/${encodeURIComponent(id)}${rest}`;
}

/** The bot that the user last chose to play. A newcomer starts with the gentlest. */
export const lastBot = new Preference<string>("bot", "novice");

export function botAmong(bots: string[]): string {
  return [lastBot.value, "standard"].find((bot) => bots.includes(bot)) ?? bots[0];
}

export async function startMatch(wish: Schemas["NewMatch"], query = ""): Promise<void> {
  const seated = await api<Schemas["Seated"]>("/api/matches", { body: wish });
  seatTokens.keep(seated);
  go(`#/match/${seated.id}${query}`);
}

/** Leads to the choice of a side, or to the match if the seat is his already. */
export function takeSeat({ id, code }: Schemas["SeatOffer"]): void {
  go(code ? `#/join/${id}/${code}` : `#/match/${id}`);
}

/** One of the player's matches, with all its events. */
export async function fetchMatch(id: string): Promise<Snapshot> {
  const token = await seatTokens.fetch(id);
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
