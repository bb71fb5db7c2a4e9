/** Turns a mouse, a finger and the arrow keys into places and players for a decision. */

import type { Decision, Spot } from "../decisions/decision.svelte";
import { playerOf } from "../lookup";
import type { Board, Player, Point } from "../types";
import type { Camera } from "./camera";
import type { Placed } from "./marks";

interface Scene {
  board: Board;
  camera: Camera;
  decision: Decision | null;
  /** The proposed places that can be dragged. */
  grips: Placed[];
  /** A player's profile is wanted, or no longer. */
  inspect: (player: Player | undefined) => void;
}

interface Press {
  from: Point;
  spot: Spot;
  /** A press that outlasts its decision is dropped. */
  decision: Decision | null;
  held?: Placed;
  dragging?: boolean;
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
  #press: Press | null = null;

  constructor(scene: () => Scene) {
    this.#scene = scene;
  }

  #nearest(pixel: Point, reach: number, things: Placed[]): Placed | undefined {
    const away = ({ at }: Placed) => gap(pixel, this.#scene().camera.toScreen(at));
    return things.filter((one) => away(one) <= reach).sort((a, b) => away(a) - away(b))[0];
  }

  #bases(wanted = (_: Player) => true): Placed[] {
    const { board, decision } = this.#scene();
    return board.players.filter(wanted).flatMap((player) => {
      const at = decision?.placeOf(player) ?? player.at;
      return at ? [{ at, player: player.id }] : [];
    });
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
    const base = dragged ? undefined : this.#nearest(pixel, reach, this.#bases());
    const player = playerOf(board, base?.player);
    return { at: ball ? loose : camera.toPitch(pixel), player, ball, dragged };
  }

  /** A proposed place keeps its distance from the finger, which would hide it and make it jump. */
  #dragged({ from, held }: Press, pixel: Point, touch: boolean): Spot {
    const start = held?.grip ? this.#scene().camera.toScreen(held.at) : from;
    const moved = pixel.map((value, axis) => value + start[axis] - from[axis]);
    return this.#spot(moved, touch, !!held);
  }

  #read(event: PointerEvent): [pixel: Point, touch: boolean] {
    const { left, top } = (event.currentTarget as Element).getBoundingClientRect();
    return [[event.clientX - left, event.clientY - top], event.pointerType === "touch"];
  }

  #under(event: PointerEvent): Spot {
    const spot = this.#spot(...this.#read(event));
    const tagged = (event.target as Element).closest<HTMLElement>("[data-for]")?.dataset.for;
    return tagged ? { ...spot, player: playerOf(this.#scene().board, tagged), label: true } : spot;
  }

  point(spot: Spot | null): void {
    const { decision, inspect } = this.#scene();
    inspect(spot?.player);
    decision?.hover(() => decision.point(spot));
  }

  pick(spot: Spot): void {
    const { decision, inspect } = this.#scene();
    inspect(spot.player);
    decision?.choose(() => {
      if (decision.holding) decision.bearers.find(({ id }) => id === spot.player?.id)?.run();
      else decision.pick(spot);
    });
  }

  down = (event: PointerEvent): void => {
    if (!event.isPrimary) return;
    const { decision, grips } = this.#scene();
    const [from, touch] = this.#read(event);
    const movable = this.#bases((one) => !decision?.holding && !!decision?.draggable(one));
    const held = this.#nearest(from, this.#reach(touch, true), [...grips, ...movable]);
    this.#press = { from, spot: this.#under(event), decision, held };
    this.cursor = null;
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
  };

  move = (event: PointerEvent): void => {
    if (!event.isPrimary) return;
    const { board, decision } = this.#scene();
    const [pixel, touch] = this.#read(event);
    // A press is also over if its release was dropped as stray input.
    if (this.#press?.decision !== decision || !event.buttons) this.#press = null;
    const press = this.#press;
    if (press && !press.dragging && gap(pixel, press.from) > SLACK) {
      press.dragging = true;
      const player = playerOf(board, press.held?.player);
      if (player && decision?.draggable(player)) decision.choose(() => decision.select(player));
    }
    if (press?.dragging) this.point(this.#dragged(press, pixel, touch));
    else if (!press && !touch) this.point(this.#under(event));
  };

  up = (event: PointerEvent): void => {
    const press = this.#press;
    if (!press || !event.isPrimary) return;
    this.#press = null;
    if (press.decision !== this.#scene().decision) return;
    const [pixel, touch] = this.#read(event);
    const aside = event.shiftKey || event.button > 0;
    if (!press.dragging) return this.pick({ ...press.spot, aside });
    // Letting go where it began, or off the pitch's box, takes the drag back.
    const { width, height } = (event.currentTarget as Element).getBoundingClientRect();
    const outside = pixel[0] < 0 || pixel[1] < 0 || pixel[0] > width || pixel[1] > height;
    if (outside || (press.held && gap(pixel, press.from) <= SLACK)) this.point(null);
    else this.pick({ ...this.#dragged(press, pixel, touch), aside });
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
    const nudged = own && gap(decision.placeOf(spot.player!)!, cursor) > NUDGE;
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
      const start = (picked && decision.placeOf(picked)) ?? board.ball.at ?? middle;
      const from = (pitch.contains(target) && this.cursor) || start;
      const step = (event.shiftKey ? 100 : 500) * camera.scale;
      const pixel = camera.toScreen(from).map((value, axis) => value + arrow[axis] * step);
      pitch.focus();
      this.cursor = camera.toPitch(pixel);
      this.point({ ...this.#atCursor(this.cursor), dragged: true });
    } else if (target === pitch && (event.key === "Enter" || event.key === " ")) {
      const [first] = decision.buttons;
      if (this.cursor) this.pick({ ...this.#atCursor(this.cursor), aside: event.shiftKey });
      else if (first && !decision.begun) decision.choose(first.run, first.refusal);
    } else return;
    event.preventDefault();
  };
}
