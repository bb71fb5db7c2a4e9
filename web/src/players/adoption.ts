/** What the first release kept in the browser alone. It stays there, and the player gets a copy. */

import type { Schemas } from "$src/api/types";
import { listWith, StorageItem } from "$src/lib/storage";

type Ticket = Schemas["Ticket"];

const PREFERENCES = ["language", "speed", "theme", "name", "bot"];
const WORD = /^[\w-]{1,64}$/;

const tickets = new StorageItem<Ticket[]>("tickets", [], { fits: listWith("id", "token") });
const labJobs = new StorageItem<{ id: string }[]>("lab-jobs", [], { fits: listWith("id") });
const lessons = new StorageItem<string[]>("lessons", []);
/** Once it names a player, the browser's choices are only a copy of the server's. */
const adopted = new StorageItem("adopted", { player: "", ids: [] as string[] });

function waiting<T extends { id: string }>(item: StorageItem<T[]>, player: string): T[] {
  const done = adopted.read().value;
  const ids = done.player === player ? done.ids : [];
  return item.read().value.filter(({ id }) => WORD.test(id) && !ids.includes(id));
}

/** The seats that this browser holds and its player does not, such as one that another has. */
export function looseTickets(player: string): Ticket[] {
  return waiting(tickets, player)
    .filter(({ token }) => WORD.test(token))
    .map(({ id, token }) => ({ id, token }));
}

export function dropTicket(id: string): void {
  const held = tickets.read().value;
  if (held.some((ticket) => ticket.id === id)) tickets.write(held.filter((t) => t.id !== id));
}

/** Null if there is nothing. */
export function toAdopt(player: string): Schemas["Held"] | null {
  const first = !adopted.read().value.player;
  const chosen = PREFERENCES.map((name) => [name, new StorageItem(name, "").read().value]);
  const held = {
    tickets: looseTickets(player).slice(-5000),
    lab_jobs: waiting(labJobs, player).map(({ id }) => id),
    preferences: Object.fromEntries(chosen.filter(([, value]) => first && value)),
    lessons: first ? lessons.read().value : [],
  };
  return Object.values(held).some((part) => Object.keys(part).length) ? held : null;
}

export function noteAdopted(player: string, ids: string[]): void {
  const done = adopted.read().value;
  if (player) adopted.write({ player, ids: done.player === player ? [...done.ids, ...ids] : ids });
}

/** For a browser whose player has left it: only what the server never took stays. */
export function dropAdopted(): void {
  const { player, ids } = adopted.read().value;
  for (const item of [tickets, labJobs] as StorageItem<{ id: string }[]>[]) {
    item.write(item.read().value.filter(({ id }) => !ids.includes(id)));
  }
  adopted.write({ player: player || "gone", ids: [] });
}
