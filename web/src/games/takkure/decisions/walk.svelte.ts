/** A move round the other players: after a dodge or a critical pass, or as a second action. */

import type { Answer } from "$src/stage/selection.svelte";
import type { Mark } from "../pitch/marks";
import type { Action, Player } from "../types";
import { Decision, type Offer, type Spot } from "./decision.svelte";

export class Walk extends Decision {
  protected get walker(): { player: string; reach: number } {
    return this.table.controls.move!;
  }

  begin(): void {
    this.selected = this.walker.player;
  }

  get focus(): number {
    return this.at(this.walker.player)[0];
  }

  get placing(): boolean {
    return this.walker.reach > 0;
  }

  get advice(): string {
    return this.table.say(`takkure-page-advice-${this.armed?.path ? "adjust" : "move"}`);
  }

  draggable({ id }: Player): boolean {
    return id === this.walker.player && this.placing;
  }

  arm(action: Action | null, more?: Partial<Answer<Action>>): void {
    const { say, prompt } = this.table;
    const params = { player: this.walker.player, prompt: prompt.kind };
    const warning = action?.kind === "end" ? say("takkure-page-forgoes", params) : undefined;
    super.arm(action, { warning, ...more });
  }

  point(spot: Spot | null): void {
    const { armed, previews } = this;
    if (spot && !spot.player && this.placing && (spot.dragged || !armed))
      void previews.follow({ kind: "move", to: spot.at });
    else if (armed?.path) void previews.follow(armed);
    else previews.clear();
  }

  pick({ at, player }: Spot): void {
    if (player?.id !== this.walker.player) this.propose(() => ({ kind: "move", to: at }));
  }

  get offers(): Offer[] {
    return [this.offer({ kind: "end" }, { label: this.short("end") })];
  }

  get marks(): Mark[] {
    const { player, reach: radius } = this.walker;
    return [{ shape: "circle", tone: "reach", at: this.at(player), radius }, ...this.ruler];
  }
}
