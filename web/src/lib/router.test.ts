import { expect, test } from "vitest";
import { go, route } from "./router.svelte";

test.each([
  ["#/", []],
  ["#/match/ab12/", ["match", "ab12"]],
  ["#/workshop/a%2Fb/mel%C3%A9?x=1/2", ["workshop", "a/b", "melé"]],
  ["#/rules/100%", ["rules", "100%"]],
])("%s has the parts %j", (address, parts) => {
  go(address);
  expect(route.parts).toEqual(parts);
});

test("parameters are decoded, and may hold a question mark", () => {
  go("#/rules/game?q=%C2%BFmel%C3%A9?&pack=p");
  expect(["q", "pack", "other"].map(route.param)).toEqual(["¿melé?", "p", null]);
});
