/** Colours and looks. They are the same in both themes, like printed pieces. */

import type { CardType, Colour } from "../types";

export const INK = "#1b1a22";
export const SEAT_COLOURS = ["#2b6fd0", "#dd5420"];

export const TYPE_COLOURS: Record<CardType, string> = {
  punch: "#b32d25",
  kick: "#a8500a",
  throw: "#6a3fa0",
  submission: "#9c2764",
  lock: "#3c4799",
  ground: "#6e4b2a",
  block: "#17618c",
  dodge: "#136f5c",
  neutral: "#545b63",
};

/** Each colour has a shape too: up for the reroll that helps, down for the one that hurts. */
export const ZONES: Record<Colour, { fill: string; shape: string }> = {
  green: { fill: "#43c06b", shape: "M0-26 27 20H-27z" },
  yellow: { fill: "#ffd84d", shape: "M-13 0a13 13 0 1 0 26 0 13 13 0 1 0-26 0" },
  red: { fill: "#f4695c", shape: "M0 26 27-20H-27z" },
};

/** Hair in profile, on a head of radius 7 that looks right. */
const CROP = "M6-4C4-10-9-10-7.6 1L-5 4-3.5-1 0-3z";
export const HAIR = {
  crop: CROP,
  tail: `${CROP}M-6-5C-14-8-12 3-18 6-9 8-8 1-6-1z`,
  knot: `${CROP}M-1-9.5a3.4 3.4 0 1 0-6.8 0 3.4 3.4 0 1 0 6.8 0`,
  curls: "M6-4C9-12-3-15-8-10-14-7-12 3-5 4L-3.5-1 0-3z",
  beard: `${CROP}M-3.5 0 0 3.5 6.5 3.5C7 11-3 10-4.5 4z`,
};

export interface Look {
  skin: string;
  hair: string;
  cut: keyof typeof HAIR;
  /** A jacket and belt, a vest with gloves, or a bare chest. */
  dress: "gi" | "gloves" | "bare";
}

const LOOKS: Record<string, Look> = {
  rocio: { skin: "#dfa77b", hair: "#4a2618", cut: "tail", dress: "gloves" },
  zuri: { skin: "#84502f", hair: "#211a1c", cut: "curls", dress: "gi" },
  goro: { skin: "#ecc297", hair: "#23232b", cut: "crop", dress: "gi" },
  iara: { skin: "#b87a4e", hair: "#2c1b16", cut: "tail", dress: "gi" },
  anselmo: { skin: "#e8b692", hair: "#c9c9cc", cut: "beard", dress: "gi" },
  kanya: { skin: "#d49c66", hair: "#1f1c24", cut: "knot", dress: "gloves" },
  bentor: { skin: "#cb8f62", hair: "#38241a", cut: "beard", dress: "bare" },
  vesna: { skin: "#f3cfb3", hair: "#d9a640", cut: "knot", dress: "gi" },
};

/** A pack's own fighter gets a look from his id, and always the same one. */
export function lookOf(id: string): Look {
  if (Object.hasOwn(LOOKS, id)) return LOOKS[id];
  const all = Object.values(LOOKS);
  const hash = [...id].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 4093, 0);
  const pick = (shift: number) => all[(hash >> shift) % all.length];
  return { skin: pick(0).skin, hair: pick(3).hair, cut: pick(6).cut, dress: pick(9).dress };
}

/** A star with `points` points, for blows and emblems. */
export function burst(points: number, outer: number, inner: number): string {
  const corners = Array.from({ length: points * 2 }, (_, index) => {
    const [radius, angle] = [index % 2 ? inner : outer, (index * Math.PI) / points];
    return `${(radius * Math.sin(angle)).toFixed(1)} ${(-radius * Math.cos(angle)).toFixed(1)}`;
  });
  return `M${corners.join(" ")}z`;
}

export const FLAME =
  "M0-50C8-28 34-18 34 12A34 34 0 0 1-34 12C-34-2-26-10-22-22-16-14-14-10-12-8-14-24-8-38 0-50z";
