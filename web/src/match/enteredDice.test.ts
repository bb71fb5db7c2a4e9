import { expect, test } from "vitest";
import { EnteredDice } from "./enteredDice.svelte";

/** `<` stands for Backspace. */
function typed(count: number, sides: number, keys: string): EnteredDice {
  const dice = new EnteredDice(count, sides);
  for (const key of keys) {
    if (key === " ") dice.endNumber();
    else if (key === "<") dice.erase();
    else dice.type(Number(key));
  }
  return dice;
}

test.each([2, 6, 10, 12, 20])("every pair of d%i can be typed", (sides) => {
  for (let first = 1; first <= sides; first++) {
    expect(typed(1, sides, `${first}`).roll).toEqual([first]);
    for (let second = 1; second <= sides; second++) {
      expect(typed(2, sides, `${first} ${second}`).roll).toEqual([first, second]);
    }
  }
});

test.each([
  [3, 6, "116", [1, 1, 6]],
  [2, 12, "1211", [12, 11]],
  [2, 12, "17", [1, 7]],
  [2, 10, "70", [7, 10]],
  [1, 12, "11<9", [9]],
  [1, 12, "57", [7]],
  [2, 6, "34<<56", [5, 6]],
])("%id%i typed as %s is %j", (count, sides, keys, roll) => {
  expect(typed(count, sides, keys).roll).toEqual(roll);
});

test.each([
  [1, 12, "13", 13],
  [2, 12, "5 19", 19],
  [1, 6, "7", 7],
  [1, 6, "0", 0],
])("%id%i typed as %s is refused, and leaves nothing to confirm", (count, sides, keys, face) => {
  const { roll, problem } = typed(count, sides, keys);
  expect(roll).toBeNull();
  expect(problem).toEqual({ code: "page-dice-no-such-face", params: { face, sides } });
});

test("a face too many changes nothing until a die is chosen for it", () => {
  const dice = typed(3, 6, "2345");
  expect([dice.roll, dice.problem?.code]).toEqual([[2, 3, 4], "page-dice-all-entered"]);
  dice.select(1);
  dice.enter(6);
  expect([dice.roll, dice.problem]).toEqual([[2, 6, 4], null]);
});

test("tapped faces never join into one number", () => {
  const dice = new EnteredDice(2, 12);
  dice.enter(1);
  dice.enter(2);
  expect(dice.roll).toEqual([1, 2]);
});
