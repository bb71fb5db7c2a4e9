import { api, type Options } from "$src/api/client";
import type { Schemas } from "$src/api/types";
import { language, t } from "$src/lib/language.svelte";
import { report } from "$src/lib/overlay.svelte";
import { Refused, type Coded } from "$src/lib/refusal";

export type View = Schemas["EventView"];
export type Pairing = Schemas["PairingView"];

/** An event as the server last showed it, and the way to change it. */
export class OpenEvent {
  view = $state.raw<View>();
  trouble = $state.raw<Coded | null>(null);
  /** The round asked for. With none, the server chooses. */
  round = $state<number>();
  busy = $state(false);
  readonly path: string;
  token?: string;
  #asked = 0;
  #shown = 0;
  #known = { key: "", revision: -1 };

  constructor(id: string, token?: string) {
    this.path = `/api/events/${encodeURIComponent(id)}`;
    this.token = token;
  }

  refresh = async (): Promise<void> => {
    const wanted = { language: language.current, round: this.round };
    const [turn, key] = [++this.#asked, JSON.stringify(wanted)];
    const known = key === this.#known.key ? this.#known.revision : undefined;
    try {
      const view = await this.ask<View | null>("", { query: { ...wanted, known } });
      if (turn < this.#shown) return;
      [this.#shown, this.trouble] = [turn, null];
      if (!view) return;
      // A new round takes the place of an old one that was being looked at.
      if (view.round !== this.view?.round) this.round = undefined;
      [this.view, this.#known] = [view, { key, revision: view.revision }];
      // So that the page stays open to one who drops.
      this.token ??= view.watching;
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      if (error.status === 404) this.view = undefined;
      this.trouble = this.view ? { code: "event-offline" } : error.refusal;
    }
  };

  show(round?: number): void {
    this.round = round;
  }

  ask<T>(path: string, options: Options): Promise<T> {
    return api<T>(this.path + path, { ...options, token: this.token });
  }

  /** Shows the event as it is afterwards, even if the change was refused. */
  async change<T>(method: string, path: string, body?: unknown, query = {}): Promise<T> {
    this.busy = true;
    try {
      return await this.ask<T>(path, { method, body, query });
    } finally {
      await this.refresh();
      this.busy = false;
    }
  }

  /** The same, with any refusal shown as a notice. */
  do(method: string, path: string, body?: unknown): Promise<unknown> {
    return this.change(method, path, body).catch(report);
  }
}

export function resultsOf({ settings }: View): string[] {
  return settings.format === "knock-out" ? ["home", "away"] : ["home", "draw", "away"];
}

export function outcome({ rivals: [home, away] }: Pairing, result: string | null): string {
  return t("event-outcome", { result, home: home.name, away: away.name });
}

/** What a player has reported, if he has. */
export function claim(pairing: Pairing, seat: number): string {
  const [{ name }, said] = [pairing.rivals[seat], pairing.reports[seat]];
  return said ? t("event-says", { name, outcome: outcome(pairing, said) }) : "";
}
