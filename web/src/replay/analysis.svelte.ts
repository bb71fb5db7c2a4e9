import { api, request, type Options } from "$src/api/client";
import type { Schemas } from "$src/api/types";
import { t } from "$src/lib/language.svelte";
import { Refused, type Coded } from "$src/lib/refusal";
import { go } from "$src/lib/router.svelte";
import { seatTokens } from "$src/lobby/seatTokens.svelte";

export type Review = Schemas["Review"];
export type Puzzle = Schemas["Puzzle"];

/** Takes one of the player's own off his list. */
export const removeMistake = ({ id }: Puzzle): Promise<unknown> =>
  api(`/api/me/mistakes/${id}`, { method: "DELETE" });

export const seatIndex = (seat: string): number => +(seat === "away");

/** Such as "Dice: +12 for Ana". */
export const swingLabel = ({ cause, change }: Schemas["Swing"], names: string[]): string =>
  t("review-swing", {
    cause,
    points: Math.round(100 * Math.abs(change)),
    name: names[+(change < 0)],
  });

/** What the server can tell of a finished match, or of an uploaded record. */
export class Analysis {
  done = $state(0);
  review = $state.raw<Review | null>();
  refusal = $state.raw<Coded | null>();
  /** That of a record, which its puzzles need. */
  content?: string | null;

  #path: string;
  #options: Options;

  constructor(path: string, options: Options) {
    this.#path = path;
    this.#options = { ...options, method: "POST" };
  }

  /** Reads the progress, and then the review. */
  async load(signal: AbortSignal): Promise<void> {
    try {
      const response = await request(`${this.#path}/review`, { ...this.#options, signal });
      const reader = response.body!.pipeThrough(new TextDecoderStream()).getReader();
      for (let part, rest = ""; !(part = await reader.read()).done;) {
        const lines = (rest + part.value).split("\n");
        rest = lines.pop()!;
        for (const line of lines) Object.assign(this, JSON.parse(line));
      }
    } catch (error) {
      if (error instanceof Refused) this.refusal = error.refusal;
    }
    if (!this.review) this.refusal ??= { code: "page-offline" };
  }

  hands(): Promise<Schemas["HeldCards"][]> {
    return api(`${this.#path}/hands`, this.#options);
  }

  async playOn(query: Options["query"]): Promise<void> {
    const seated = await api<Schemas["Seated"]>(`${this.#path}/play-on`, {
      ...this.#options,
      query,
    });
    seatTokens.keep(seated);
    go(`#/match/${seated.id}`);
  }
}
