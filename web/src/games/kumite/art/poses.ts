/**
 * A fighter seen from the side, facing right. The rival is his mirror image about x = 0, and y is
 * the height above the floor. The joints, as x and y: head, neck, hip, far elbow and hand, near
 * elbow and hand, far knee and foot, near knee and foot.
 */

import type { CardEntry, CardType } from "../types";

// prettier-ignore
export const POSES = {
  stance:  [-31,80, -34,69, -38,42, -21,59, -12,70, -33,54, -22,63, -23,25, -22,3, -46,22, -58,3],
  windup:  [-34,77, -37,66, -39,39, -22,62, -8,67, -52,58, -42,66, -21,25, -20,3, -49,20, -62,3],
  punch:   [-10,77, -15,67, -27,41, -14,53, -3,60, 3,68, 21,72, -8,27, -10,3, -42,23, -60,5],
  kick:    [-43,75, -36,66, -19,46, -24,69, -20,80, -42,52, -53,44, -20,24, -24,3, 2,57, 22,68],
  throw:   [8,50, -2,50, -26,41, 10,60, 19,54, 6,37, 20,42, -16,22, -22,3, -46,51, -64,64],
  choke:   [-14,80, -14,69, -14,42, -1,61, 3,48, -14,52, 1,47, -2,24, 0,3, -26,23, -36,3],
  lock:    [-16,77, -20,67, -28,41, -5,62, 8,54, -19,52, -6,61, -11,26, -12,3, -38,22, -52,3],
  ground:  [27,56, 19,48, 4,26, 30,36, 41,21, 6,58, 16,72, 22,9, 0,4, 16,7, -8,4],
  upkick:  [-52,16, -43,10, -16,12, -40,24, -32,34, -38,5, -24,5, -6,26, 2,5, 1,31, 18,47],
  block:   [-38,76, -38,66, -41,40, -24,63, -25,80, -28,55, -23,70, -25,24, -24,3, -50,21, -63,3],
  dodge:   [-21,55, -30,49, -49,30, -22,36, -10,43, -33,34, -21,40, -27,25, -28,3, -58,13, -77,3],
  focus:   [-34,75, -35,64, -36,36, -20,61, -5,64, -49,55, -38,46, -17,25, -17,3, -55,25, -56,3],
  jab:     [-14,79, -18,68, -29,42, 1,70, 19,74, -20,53, -9,62, -10,26, -10,3, -42,23, -57,4],
  rising:  [-8,78, -11,67, -18,41, -17,54, -9,63, 7,57, 18,69, -2,25, -4,3, -30,22, -47,6],
  body:    [-2,62, -10,54, -28,34, -8,40, 2,48, 6,47, 22,46, -6,25, -8,3, -44,17, -64,5],
  elbow:   [-2,79, -4,68, -13,42, -12,55, -4,61, 17,70, 3,63, 2,25, 1,3, -27,23, -43,5],
  shove:   [-9,68, -17,60, -32,38, 0,62, 17,66, -1,52, 15,54, -12,25, -14,3, -48,20, -66,5],
  lowkick: [-31,79, -27,68, -18,42, -16,64, -13,78, -37,54, -47,46, -21,23, -24,3, 3,33, 25,25],
  teep:    [-38,80, -34,69, -24,44, -22,64, -16,76, -43,55, -52,47, -27,23, -30,3, -1,47, 20,46],
  knee:    [-11,85, -9,74, -4,47, 7,74, 22,78, 6,66, 21,70, -11,25, -19,4, 18,52, 7,32],
  leap:    [-14,92, -19,82, -33,58, -22,68, -30,62, 0,80, 19,76, -12,54, -22,35, -53,49, -75,52],
  sweep:   [-38,46, -31,37, -14,15, -38,22, -42,5, -20,42, -8,50, -32,20, -24,4, 8,10, 30,9],
  shoot:   [16,46, 6,41, -19,30, 16,30, 32,28, 10,25, 27,22, 0,20, -4,3, -34,13, -55,5],
  lean:    [-56,75, -50,65, -39,40, -36,59, -27,70, -50,49, -39,55, -26,23, -16,3, -54,22, -62,3],
  check:   [-37,83, -37,72, -39,45, -24,66, -23,82, -29,58, -22,71, -42,24, -46,3, -17,50, -19,27],
  hit:     [-39,74, -32,66, -25,40, -19,56, -6,52, -43,54, -55,59, -12,23, -3,6, -36,22, -46,3],
  thrown:  [-35,36, -28,45, -9,66, -18,35, -10,44, -40,55, -54,58, 6,82, 27,86, -12,88, 2,102],
  choked:  [2,54, -9,55, -35,44, -6,40, 7,36, -17,40, -9,28, -26,23, -32,3, -46,24, -58,3],
  locked:  [-29,56, -24,46, -35,21, -8,53, 7,60, -36,36, -48,42, -18,7, -40,4, -28,6, -52,4],
  down:    [-62,13, -52,9, -24,8, -46,23, -38,35, -43,5, -30,9, -13,27, 0,5, -4,13, 15,4],
  win:     [-34,85, -35,74, -36,47, -23,85, -18,101, -47,85, -52,101, -28,25, -24,3, -43,25, -48,3],
};

export type Pose = keyof typeof POSES;

/** The pose of a card's user, and that of his rival. */
export const TECHNIQUES: Record<CardType, [Pose, Pose]> = {
  punch: ["punch", "hit"],
  kick: ["kick", "hit"],
  throw: ["throw", "thrown"],
  submission: ["choke", "choked"],
  lock: ["lock", "locked"],
  ground: ["ground", "down"],
  block: ["block", "kick"],
  dodge: ["dodge", "punch"],
  neutral: ["focus", "stance"],
};

/** House cards that do not look like the rest of their type, by their two poses. */
const VARIANTS: [Pose, Pose, string][] = [
  ["jab", "hit", "jab chain-punch backfist stop-hit feint"],
  ["rising", "hit", "uppercut hook"],
  ["body", "hit", "liver-shot gyaku-zuki"],
  ["elbow", "hit", "elbow"],
  ["leap", "hit", "leaping-punch flying-knee"],
  ["shove", "hit", "tsuppari yorikiri irimi-nage frame throw-sand"],
  ["lowkick", "hit", "low-kick de-ashi-barai o-soto-gari pardelera"],
  ["teep", "hit", "teep snap-kick side-kick"],
  ["knee", "hit", "knee thai-clinch"],
  ["sweep", "hit", "rasteira scissor-sweep"],
  ["shoot", "hit", "double-leg single-leg pull-guard"],
  ["upkick", "hit", "up-kick hip-bump"],
  ["lean", "punch", "pull-counter backstep shoulder-roll tai-sabaki henka"],
  ["check", "lowkick", "shin-check gedan-barai"],
  ["block", "punch", "high-guard parry pak-sao age-uke"],
  ["dodge", "kick", "esquiva"],
  ["windup", "stance", "footwork cut-off"],
];

export function techniqueOf({ id, type }: CardEntry): [Pose, Pose] {
  const variant = VARIANTS.find(([, , ids]) => ids.split(" ").includes(id));
  return variant ? [variant[0], variant[1]] : TECHNIQUES[type];
}

export type Point = [number, number];

/** Joints as SVG has them, with y running down. */
export const jointsOf = (pose: number[]): Point[] =>
  pose.flatMap((x, index) => (index % 2 ? [] : [[x, -pose[index + 1]] as Point]));

export const between = ([x, y]: Point, [toX, toY]: Point, share: number): Point => [
  x + (toX - x) * share,
  y + (toY - y) * share,
];

/** Degrees clockwise from straight up. */
export const lean = ([x, y]: Point, [toX, toY]: Point) =>
  (Math.atan2(toX - x, y - toY) * 180) / Math.PI;

/** A tapering limb with round ends. All wind the same way, so that several join into one shape. */
export function limb([x, y]: Point, from: number, [toX, toY]: Point, to: number): string {
  const length = Math.hypot(toX - x, toY - y) || 1;
  const [u, v] = [(toY - y) / length, (x - toX) / length];
  return (
    `M${x + u * from} ${y + v * from}L${toX + u * to} ${toY + v * to}` +
    `A${to} ${to} 0 0 1 ${toX - u * to} ${toY - v * to}L${x - u * from} ${y - v * from}` +
    `A${from} ${from} 0 0 1 ${x + u * from} ${y + v * from}z`
  );
}
