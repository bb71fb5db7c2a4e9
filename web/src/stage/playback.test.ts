import { afterEach, expect, test, vi } from "vitest";
import { settings } from "$src/lib/settings.svelte";
import { evenness, luckOf } from "./luck";
import { patched } from "./patch";
import { Playback } from "./playback.svelte";

const scored = (score: number) => ({
  code: "",
  rule: "",
  params: {},
  changes: [[["score"], score]],
});

afterEach(() => void vi.useRealTimers());

test("a patch leaves the old board as it was, and shares what did not change", () => {
  const old = { players: [{ at: 1 }, { at: 2 }], ball: {} };
  const next = patched(old, [[["players", 1, "at"], null]]) as typeof old;
  expect(next).toEqual({ players: [{ at: 1 }, { at: null }], ball: {} });
  expect(old.players[1].at).toBe(2);
  expect(next.players[0]).toBe(old.players[0]);
  expect(patched(null, [[[], old]])).toBe(old);
});

test("playback shows one event at each beat", () => {
  vi.useFakeTimers();
  const playback = new Playback("tiny");
  playback.splice(0, [scored(1), scored(2)]);
  playback.play();
  expect([playback.board, playback.behind]).toEqual([{ score: 1 }, true]);
  vi.advanceTimersByTime(settings.pace);
  expect([playback.board, playback.behind]).toEqual([{ score: 2 }, false]);
});

test("an undo takes the board back before new events follow", () => {
  const playback = new Playback("tiny");
  playback.splice(0, [scored(1), scored(2), scored(3)]);
  playback.skip();
  playback.splice(1, [scored(9)]);
  expect(playback.board).toEqual({ score: 1 });
  playback.skip();
  expect([playback.board, playback.shown]).toEqual([{ score: 9 }, 2]);
});

test("luck counts one seat's dice against what was expected", () => {
  const rolls = [0, 1].map((seat) => ({
    code: "",
    rule: "",
    params: { seat, sides: 6, dice: [6, 6, 1], successes: 2, expected: 1500 },
  }));
  const faces = new Map([[6, [1, 0, 0, 0, 0, 2]]]);
  expect(luckOf(rolls, 0)).toEqual({ successes: 2, expected: 1.5, faces });
});

test("evenness is the chi-squared test's p-value", () => {
  // scipy.stats.chisquare([5, 8, 9, 8, 10, 20]).pvalue
  expect(evenness([5, 8, 9, 8, 10, 20])).toBeCloseTo(0.0199052, 6);
  expect(evenness([1, 2, 3])).toBeNull();
});
