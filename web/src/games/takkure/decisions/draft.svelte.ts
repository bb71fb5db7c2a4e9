/** An answer that starts as a suggestion on the pitch, and is accepted or changed bit by bit. */

import type { Action } from "../types";
import { Decision, same, type Offer } from "./decision.svelte";

export class Draft extends Decision {
  /** Each version that the coach has selected, so that he can go back one change at a time. */
  #versions = $state.raw<Action[]>([]);

  /** What is drawn. It is not selected until he takes it or changes it. */
  get draft(): Action {
    const { again, suggestion } = this.table.controls;
    return this.#versions.at(-1) ?? again ?? suggestion!;
  }

  get begun(): boolean {
    return super.begun || !!this.selected || this.#versions.length > 0;
  }

  begin(): void {
    this.previews.inTurn(() => this.previews.look(this.draft));
  }

  back(): void {
    const aside = this.holding ?? this.pending ?? (this.armed && this.armed !== this.draft);
    if (!aside && !this.selected) this.#versions = this.#versions.slice(0, -1);
    this.holding = this.selected = null;
    this.arm(this.#versions.at(-1) ?? null);
    this.begin();
  }

  protected change(action: () => Action): void {
    this.propose(action, (legal) => {
      if (legal && !same(legal, this.#versions.at(-1))) this.#versions = [...this.#versions, legal];
      return this.#versions.at(-1) ?? null;
    });
  }

  protected get presets(): Offer[] {
    const { controls, say, hint } = this.table;
    const { again, presets, suggestion } = controls;
    const ready = presets.length ? presets : [{ name: "suggested", action: suggestion! }];
    return [...(again ? [{ name: "again", action: again }] : []), ...ready].map(
      ({ name, action }) => ({
        id: name,
        label: say("takkure-preset", { name }),
        pressed: same(action, this.armed),
        hinted: hint()?.formation === name,
        run: () => ((this.selected = null), this.change(() => action)),
        point: (on) => this.previews.follow(on ? action : this.draft),
      }),
    );
  }

  get offers(): Offer[] {
    return this.presets;
  }
}
