import { MediaQuery } from "svelte/reactivity";
import { Preference } from "./preferences.svelte";

/** How long one move or roll takes to show, in milliseconds. */
export const BEATS = { slow: 900, normal: 500, fast: 220, instant: 0 };

export type Speed = keyof typeof BEATS;
export type Theme = "auto" | "light" | "dark";

const reducedMotion = new MediaQuery("prefers-reduced-motion: reduce");
const darkSystem = new MediaQuery("prefers-color-scheme: dark");

let atTable = $state(false);

export const settings = {
  speed: new Preference<Speed>("speed", "normal"),
  theme: new Preference<Theme>("theme", "auto"),
  name: new Preference("name", ""),

  /** The pace of events. Reduced motion keeps it, so that a turn can still be followed. */
  get pace(): number {
    return BEATS[this.speed.value] ?? BEATS.normal;
  },

  /** How long things take to move. At 0 they jump. */
  get beat(): number {
    return reducedMotion.current ? 0 : this.pace;
  },

  get atTable(): boolean {
    return atTable;
  },

  set atTable(value: boolean) {
    atTable = value;
  },

  /** Left to us, the lights go down round a board. */
  get dark(): boolean {
    return this.theme.value === "auto"
      ? darkSystem.current || atTable
      : this.theme.value === "dark";
  },
};
