/** The player's simulations. */

import { api } from "$src/api/client";
import type { Schemas } from "$src/api/types";

export type Job = Schemas["LabJob"];

const JOBS = "/api/lab/jobs";

export const pathOf = (id: string, tail = ""): string => `${JOBS}/${encodeURIComponent(id)}${tail}`;

export const isActive = (job: Job): boolean =>
  ["queued", "running", "reporting"].includes(job.state);

export const jobs = {
  list: () => api<Job[]>(JOBS),

  start: async (body: Partial<Schemas["LabRequest"]>) => (await api<Job>(JOBS, { body })).id,

  /** Starts a new simulation like this one, and gives its id. */
  repeat: async (id: string) => (await api<Job>(pathOf(id, "/repeat"), { method: "POST" })).id,
};
