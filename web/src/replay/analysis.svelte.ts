import { api, request, type Options } from "$src/api/client";
import type { Schemas } from "$src/api/types";
import { t } from "$src/lib/language.svelte";
import { Refused, type Coded } from "$src/lib/refusal";
import { go } from "$src/lib/router.svelte";
import { listWith } from "$src/lib/storage";
import { Stored } from "$src/lib/stored.svelte";
import { seatTokens } from "$src/lobby/seatTokens.svelte";

export type Review = Schemas["Review"];
export type Puzzle = Schemas["Puzzle"];

const MISTAKES_KEPT = 40;

/** The player's own, the latest first, until he solves them. */
export const mistakes = new Stored<Puzzle[]>("mistakes", [], { fits: listWith("id", "game") });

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

  /** Reads the progress, and then the review. It keeps the mistakes of the user's own seats. */
  async load(seats: number[], signal: AbortSignal): Promise<void> {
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
    if (!this.review) return void (this.refusal ??= { code: "page-offline" });
    const own = this.review.moments.filter(({ seat }) => seats.includes(seatIndex(seat)));
    const all = [...own.map(({ puzzle }) => puzzle), ...mistakes.value];
    const once = all.filter(({ id }, at) => all.findIndex((other) => other.id === id) === at);
    mistakes.value = once.slice(0, MISTAKES_KEPT);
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
