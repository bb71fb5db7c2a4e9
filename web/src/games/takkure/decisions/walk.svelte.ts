/** A move round the other players: after a dodge or a critical pass, or as a second action. */

import type { Mark } from "../pitch/marks";
import type { Player } from "../types";
import { Decision, type Manner, type Offer, type Spot } from "./decision.svelte";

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
    return this.table.say("takkure-page-advice-move");
  }

  draggable({ id }: Player): boolean {
    return id === this.walker.player && this.placing;
  }

  select(): void {
    this.cancel();
  }

  point(spot: Spot | null): void {
    if (this.armed) return;
    if (spot && !spot.player && this.placing) void this.follow({ kind: "move", to: spot.at });
    else this.forget();
  }

  pick(spot: Spot, manner: Manner): void {
    if (spot.player?.id === this.walker.player) this.cancel();
    else this.propose(() => ({ kind: "move", to: spot.at }), manner);
  }

  get offers(): Offer[] {
    return [this.offer({ kind: "end" }, { label: this.short("end") })];
  }

  get marks(): Mark[] {
    const { player, reach: radius } = this.walker;
    return [{ shape: "circle", tone: "reach", at: this.at(player), radius }, ...this.ruler];
  }
}
