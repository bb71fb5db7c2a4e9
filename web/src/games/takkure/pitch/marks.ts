/** What is drawn on the grass. Every length and place in a mark comes from the server. */

import type { Action, GameEvent } from "$src/games/contract";
import { playerOf } from "../lookup";
import type { Board, Point, Zone } from "../types";

export interface Tag {
  shape: "tag";
  at: Point;
  text: string;
  /** Goes before the text where there is room, and says what the glyph means. */
  word?: string;
  tone: string;
  glyph?: string;
  /** Pointing at the tag is pointing at him. */
  player?: string;
}

export type Mark =
  | Tag
  | { shape: "circle"; at: Point; radius: number; tone: string; text?: string }
  | { shape: "path"; points: Point[]; tone: string }
  | { shape: "strip"; points: Point[]; radius: number }
  | { shape: "line"; x: number; direction: number; text: string; clear: Point }
  | { shape: "zone"; zone: Zone; margin: number }
  | { shape: "template"; at: Point; radius: number }
  | { shape: "halo"; at: Point; tone?: string }
  | { shape: "ghost"; at: Point; player: string };

/** What anybody at the table sees: the declared move, pressure, the template, a ball in flight. */
export function publicMarks(board: Board, event: GameEvent | null): Mark[] {
  const { activation, template, pitch } = board;
  const marks: Mark[] = [];
  if (template) marks.push({ shape: "template", at: template, radius: pitch.template_radius });
  for (const { at, pressure: radius } of board.players) {
    if (at && radius) marks.push({ shape: "circle", tone: "pressure", at, radius });
  }
  if (activation && activation.path.length > 1) {
    const { player, path: points } = activation;
    const waiting = String(playerOf(board, player)?.at) === String(points[0]);
    marks.push({ shape: "path", tone: waiting ? "declared" : "trail", points });
    if (waiting) marks.push({ shape: "ghost", at: points.at(-1)!, player });
  }
  const { path, at, receiver } = event?.params ?? {};
  if (path) marks.push({ shape: "path", tone: "trail", points: path as Point[] });
  const target = playerOf(board, receiver)?.at;
  if (at && target) marks.push({ shape: "path", tone: "pass", points: [at as Point, target] });
  return marks;
}

/** Where a hint or a lesson points. `actor` is whom the prompt is about. */
export function hintMarks(board: Board, hint: Action | null, actor: unknown): Mark[] {
  if (!hint) return [];
  const halo = (at: unknown): Mark[] =>
    at ? [{ shape: "halo", tone: "hint", at: at as Point }] : [];
  const parts = (hint.orders as Record<string, unknown>[] | undefined) ?? [hint];
  return parts.flatMap(({ player, receiver, path, to, at, places }): Mark[] => {
    if (places) return Object.values(places).flatMap(halo);
    if (receiver) return halo(playerOf(board, receiver)?.at);
    if (at) return halo(at);
    const start = playerOf(board, player ?? (hint.play ? board.ball.holder : actor))?.at;
    const ends = (path ?? (to ? [to] : [])) as Point[];
    if (!start || !ends.length) return halo(start);
    return [{ shape: "path", tone: "hint", points: [start, ...ends] }, ...halo(ends.at(-1))];
  });
}
