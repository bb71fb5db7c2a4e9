import type { Pitch, Point } from "../types";

/** The stands show for this far round the pitch. */
export const BORDER = 450;
/** Pointers are rounded to a twentieth of an inch, so that a trembling hand asks only once. */
const GRAIN = 50;

/** Fits the pitch in a box, on its end if the box is tall. Home attacks rightwards, or upwards. */
export class Camera {
  readonly upright: boolean;
  /** Pixels to a thousandth of an inch. */
  readonly scale: number;
  /** The box, in pixels. */
  readonly size: Point;
  readonly #pitch: Pitch;
  readonly #middle: Point;

  constructor(pitch: Pitch, width: number, height: number, upright: boolean) {
    const [along, across] = upright ? [height, width] : [width, height];
    this.upright = upright;
    this.scale = Math.min(along / (pitch.length + 2 * BORDER), across / (pitch.width + 2 * BORDER));
    this.size = [width, height];
    this.#pitch = pitch;
    this.#middle = [width / 2, height / 2];
  }

  toScreen([x, y]: Point): Point {
    const along = (x - this.#pitch.length / 2) * this.scale;
    const across = (y - this.#pitch.width / 2) * this.scale;
    const [left, top] = this.#middle;
    return this.upright ? [left + across, top - along] : [left + along, top + across];
  }

  toPitch([left, top]: Point): Point {
    const [right, down] = [left - this.#middle[0], top - this.#middle[1]];
    const offset = this.upright ? [-down, right] : [right, down];
    return [this.#pitch.length, this.#pitch.width].map((size, axis) => {
      const value = Math.round((offset[axis] / this.scale + size / 2) / GRAIN) * GRAIN;
      return Math.min(size, Math.max(0, value));
    });
  }

  /** As a value of the CSS property `translate`. */
  place(point: Point): string {
    const [left, top] = this.toScreen(point);
    return `${left}px ${top}px`;
  }

  /** An SVG transform for drawing in a unit of `size` thousandths of an inch. */
  transform(size: number): string {
    const turn = this.upright ? -90 : 0;
    return `translate(${this.toScreen([0, 0])}) rotate(${turn}) scale(${this.scale * size})`;
  }
}
