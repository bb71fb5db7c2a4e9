/** The simulations started from this browser. The server has no list: an id is a job's only key. */

import { api } from "$src/api/client";
import type { Schemas } from "$src/api/types";
import { Stored } from "$src/lib/stored.svelte";

export type Job = Schemas["LabJob"];

export interface Entry {
  id: string;
  game: string;
  /** The name of each version's pack; empty for the house content. */
  packs: string[];
  matches: number;
  started: number;
}

const KEPT = 20;
const stored = new Stored<Entry[]>("lab-jobs", []);

export const pathOf = (id: string, tail = ""): string =>
  `/api/lab/jobs/${encodeURIComponent(id)}${tail}`;

export const isActive = (job: Job): boolean =>
  ["queued", "running", "reporting"].includes(job.state);

function remember({ id, game, matches }: Job, packs: string[]): string {
  const entry = { id, game, packs, matches, started: Date.now() };
  stored.value = [entry, ...stored.value].slice(0, KEPT);
  return id;
}

export const jobs = {
  get all(): Entry[] {
    return stored.value;
  },

  async start(body: Partial<Schemas["LabRequest"]>, packs: string[]): Promise<string> {
    return remember(await api<Job>("/api/lab/jobs", { body }), packs);
  },

  /** Starts a new simulation like this one, and gives its id. */
  async repeat(id: string): Promise<string> {
    const packs = stored.value.find((entry) => entry.id === id)?.packs;
    const job = await api<Job>(pathOf(id, "/repeat"), { method: "POST" });
    // One that was started in another browser is not listed here, and nor is its repeat.
    return packs ? remember(job, packs) : job.id;
  },

  forget(id: string): void {
    stored.value = stored.value.filter((entry) => entry.id !== id);
  },
};
