/** Putting things down: a formation, the kick's template, the ball, or a player who is moved. */

import type { Mark } from "../pitch/marks";
import type { Action, Player, Point, Zone } from "../types";
import type { Spot } from "./decision.svelte";
import { Draft } from "./draft.svelte";

/** A pointer outside the zone that the server gave means the nearest place inside it. */
function within(zone: Zone | undefined, [x, y]: Point): Point {
  if (!zone) return [x, y];
  return [
    Math.min(zone.max_x, Math.max(zone.min_x, x)),
    Math.min(zone.max_y, Math.max(zone.min_y, y)),
  ];
}

export class Formation extends Draft {
  #over = $state.raw<Point | null>(null);

  get #places(): Record<string, Point> {
    return this.draft.places!;
  }

  /** Towards halfway, so that the rivals who have set up are in sight too. */
  get focus(): number {
    return (super.focus! + this.table.board.pitch.length / 2) / 2;
  }

  get placing(): boolean {
    return !!this.selected;
  }

  get advice(): string {
    return this.table.say("takkure-page-advice-formation");
  }

  placeOf(player: Player): Point | null {
    return this.#places[player.id] ?? player.at;
  }

  draggable({ id }: Player): boolean {
    return id in this.#places;
  }

  point(spot: Spot | null): void {
    this.#over = spot && !spot.player ? within(this.table.controls.zone, spot.at) : null;
  }

  pick({ at, player }: Spot): void {
    const { selected } = this;
    const place = within(this.table.controls.zone, at);
    this.#over = null;
    if (player && this.draggable(player)) this.select(player);
    else if (selected) {
      this.selected = null;
      this.change(() => ({ kind: "set_up", places: { ...this.#places, [selected]: place } }));
    }
  }

  get marks(): Mark[] {
    const { board, controls } = this.table;
    const marks: Mark[] = [
      { shape: "zone", zone: controls.zone!, margin: board.pitch.base_radius },
    ];
    if (this.selected && this.#over)
      marks.push({ shape: "ghost", at: this.#over, player: this.selected });
    return marks;
  }
}

/** One place, which starts at the suggestion. */
export class Place extends Draft {
  get #kind() {
    return this.table.prompt.kind as "template" | "place_ball" | "push" | "spot";
  }

  get placing(): boolean {
    return true;
  }

  get advice(): string {
    const { say, selection } = this.table;
    return say(`takkure-page-advice-${selection.planned.length ? "landing" : "place"}`);
  }

  /** A push has a few places, unless he stands right on the spot and any direction will do. */
  get #anyWay(): boolean {
    const { prompt, controls } = this.table;
    return String(this.at(prompt.params.player)) === String(controls.ring?.centre);
  }

  #action(at: Point): Action {
    const { zone, choices } = this.table.controls;
    if (this.#kind !== "push") return { kind: this.#kind, at: within(zone, at) };
    if (this.#anyWay) return { kind: "push", to: at };
    const gap = ({ to }: Action) => Math.hypot(...to!.map((value, i) => value - at[i]));
    return choices.map(({ action }) => action).sort((one, other) => gap(one) - gap(other))[0];
  }

  point(spot: Spot | null): void {
    const carried = spot && (spot.dragged || !this.armed);
    void this.previews.follow(carried ? this.#action(spot.at) : this.draft);
  }

  pick({ at }: Spot): void {
    this.change(() => this.#action(at));
  }

  get marks(): Mark[] {
    const { board, controls, prompt } = this.table;
    const { zone, ring, choices } = controls;
    const { template_radius: radius, ball_radius: ball } = board.pitch;
    const action = this.seen?.action ?? this.draft;
    const at = (action.at ?? action.to)!;
    if (zone)
      return [
        { shape: "zone", zone, margin: radius },
        { shape: "template", at, radius, grip: true },
      ];
    if (this.#kind === "push") {
      const spots = choices.map(({ action }): Mark => ({ shape: "halo", at: action.to! }));
      const all: Mark = { shape: "circle", tone: "reach", at: ring!.centre, radius: ring!.radius };
      return [
        ...(this.#anyWay ? [all] : spots),
        { shape: "ghost", at, player: String(prompt.params.player), grip: true },
      ];
    }
    if (this.#kind === "spot") {
      const { player, reach } = prompt.params;
      const { centre, radius, half } = ring!;
      return [
        reach === "away"
          ? { shape: "path", tone: "move", points: [centre, controls.suggestion!.at!] }
          : { shape: "circle", tone: "reach", at: centre, radius, half },
        player
          ? { shape: "ghost", at, player: String(player), grip: true }
          : { shape: "circle", tone: "ball", at, radius: ball, grip: true },
      ];
    }
    return [
      { shape: "circle", tone: "band", at: ring!.centre, radius: ring!.radius },
      { shape: "circle", tone: "ball", at, radius: ball, grip: true },
    ];
  }
}
