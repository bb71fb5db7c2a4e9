/** Turns a mouse, a finger and the arrow keys into places and players for a decision. */

import type { Decision, Manner, Spot } from "../decisions/decision.svelte";
import { playerOf } from "../lookup";
import type { Board, Player, Point } from "../types";
import type { Camera } from "./camera";

interface Scene {
  board: Board;
  camera: Camera;
  decision: Decision | null;
  /** A player's profile is wanted, or no longer. */
  inspect: (player: Player | undefined) => void;
}

/** In pixels: how far from its centre a finger still hits a base, and where a drag begins. */
const FINGER = 26;
const SLACK = 7;
/** In thousandths of an inch: half of the cursor's smallest step. */
const NUDGE = 50;
const ARROWS: Record<string, Point> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

const gap = ([x0, y0]: Point, [x1, y1]: Point) => Math.hypot(x1 - x0, y1 - y0);

export class Pointing {
  /** The keyboard's cursor. */
  cursor = $state.raw<Point | null>(null);

  readonly #scene: () => Scene;
  #press: { from: Point; spot: Spot; held?: Player; dragging: boolean } | null = null;

  constructor(scene: () => Scene) {
    this.#scene = scene;
  }

  #nearest(pixel: Point, reach: number, players: Player[]): Player | undefined {
    const { camera, decision } = this.#scene();
    const places = players.flatMap((player) =>
      (decision?.placesOf(player) ?? (player.at ? [player.at] : [])).map((at) => ({
        player,
        away: gap(pixel, camera.toScreen(at)),
      })),
    );
    return places.filter(({ away }) => away <= reach).sort((a, b) => a.away - b.away)[0]?.player;
  }

  #reach(touch: boolean, generous: boolean): number {
    const { board, camera } = this.#scene();
    const base = board.pitch.base_radius * camera.scale;
    return touch ? Math.max(base + 5, generous ? FINGER : FINGER * 0.7) : base + 2;
  }

  #spot(pixel: Point, touch = false, dragged = false): Spot {
    const { board, camera, decision } = this.#scene();
    const reach = this.#reach(touch, !decision?.placing);
    const loose = board.ball.holder ? null : board.ball.at;
    const ball = !!loose && gap(pixel, camera.toScreen(loose)) <= reach * 0.75;
    // Whoever is dragged goes to the place, whichever team-mate or rival is standing there.
    const player = dragged ? undefined : this.#nearest(pixel, reach, board.players);
    return { at: ball ? loose : camera.toPitch(pixel), player, ball };
  }

  #read(event: PointerEvent): [pixel: Point, touch: boolean] {
    const { left, top } = (event.currentTarget as Element).getBoundingClientRect();
    return [[event.clientX - left, event.clientY - top], event.pointerType === "touch"];
  }

  #under(event: PointerEvent): Spot {
    const spot = this.#spot(...this.#read(event));
    const tagged = (event.target as Element).closest<HTMLElement>("[data-for]")?.dataset.for;
    return { ...spot, player: spot.player ?? playerOf(this.#scene().board, tagged) };
  }

  point(spot: Spot | null): void {
    const { decision, inspect } = this.#scene();
    inspect(spot?.player);
    if (!decision?.holding) decision?.point(spot);
  }

  pick(spot: Spot, manner: Manner): void {
    const { decision, inspect } = this.#scene();
    inspect(spot.player);
    if (!decision?.holding) return decision?.choose(() => decision.pick(spot, manner));
    const bearer = decision.bearers.find(({ id }) => id === spot.player?.id);
    if (bearer) bearer.run(manner);
    else decision.holding = null;
  }

  down = (event: PointerEvent): void => {
    if (!event.isPrimary) return;
    const { board, decision } = this.#scene();
    const [from, touch] = this.#read(event);
    const movable = board.players.filter((one) => !decision?.holding && decision?.draggable(one));
    const held = this.#nearest(from, this.#reach(touch, true), movable);
    this.#press = { from, spot: this.#under(event), held, dragging: false };
    this.cursor = null;
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
  };

  move = (event: PointerEvent): void => {
    if (!event.isPrimary) return;
    const [pixel, touch] = this.#read(event);
    const press = this.#press;
    if (press && !press.dragging && gap(pixel, press.from) > SLACK) {
      press.dragging = true;
      if (press.held) this.#scene().decision?.select(press.held);
    }
    if (press?.dragging) this.point(this.#spot(pixel, touch, !!press.held));
    else if (!press && !touch) this.point(this.#under(event));
  };

  up = (event: PointerEvent): void => {
    const press = this.#press;
    if (!press || !event.isPrimary) return;
    this.#press = null;
    const [pixel, touch] = this.#read(event);
    const manner = touch ? "proposes" : event.shiftKey || event.button ? "aside" : "sure";
    if (!press.dragging) return this.pick(press.spot, manner);
    // Letting go back on his base, or off the pitch's box, takes the drag back.
    const { width, height } = (event.currentTarget as Element).getBoundingClientRect();
    const outside = pixel[0] < 0 || pixel[1] < 0 || pixel[0] > width || pixel[1] > height;
    if (outside || (press.held && gap(pixel, press.from) <= SLACK)) this.point(null);
    else this.pick(this.#spot(pixel, touch, !!press.held), manner);
  };

  leave = (event: PointerEvent): void => {
    if (event.type === "pointercancel") this.#press = null;
    else if (event.pointerType === "touch") return;
    this.point(null);
  };

  /** A cursor nudged off the centre of whoever is being moved means that place, and not him. */
  #atCursor(cursor: Point): Spot {
    const { camera, decision } = this.#scene();
    const spot = this.#spot(camera.toScreen(cursor));
    const own = decision?.placing && spot.player?.id === decision.selected;
    const nudged = own && decision.placesOf(spot.player!).every((at) => gap(at, cursor) > NUDGE);
    return nudged ? { at: cursor } : spot;
  }

  /** The arrows also work from the buttons and cards, which would be many tabs from the pitch. */
  key = (event: KeyboardEvent, pitch: HTMLElement): void => {
    const { board, camera, decision } = this.#scene();
    const target = event.target as Element;
    const arrow = ARROWS[event.key];
    if (!decision || event.ctrlKey || event.metaKey || event.altKey) return;
    if (arrow && (pitch.contains(target) || target.matches(".bench button"))) {
      const picked = playerOf(board, decision.selected);
      const middle = [board.pitch.length / 2, board.pitch.width / 2];
      const start = (picked && decision.placesOf(picked)[0]) ?? board.ball.at ?? middle;
      const from = (pitch.contains(target) && this.cursor) || start;
      const step = (event.shiftKey ? 100 : 500) * camera.scale;
      const pixel = camera.toScreen(from).map((value, axis) => value + arrow[axis] * step);
      pitch.focus();
      this.cursor = camera.toPitch(pixel);
      this.point(this.#atCursor(this.cursor));
    } else if (target === pitch && (event.key === "Enter" || event.key === " ")) {
      if (!this.cursor) decision.confirm();
      else this.pick(this.#atCursor(this.cursor), event.shiftKey ? "aside" : "sure");
    } else return;
    event.preventDefault();
  };
}
