import { expect, test, vi } from "vitest";
import { describeEvent } from "$src/stage/wording";
import { language, list, number, optional, percent, signed, t, timeLeft } from "./language.svelte";

test("a parameter's last word chooses its names, and text stays text", () => {
  const glossary = { seat: { 1: "<b>{ Zuri }</b>" } };
  expect(t("clock-ran-out", { seat: 1 }, glossary)).toContain("for <b>{ Zuri }</b>,");
  expect(t("page-house-setting", { value: false })).toBe("No");
});

test("a missing message is an error, unless it is optional or an old record's event", () => {
  const error = vi.spyOn(console, "error").mockImplementation(() => {});
  expect(optional("tiny-tagline")).toBe("");
  expect(describeEvent(t, { code: "retired", rule: "", params: {} })).toBe("Event “retired”.");
  expect(error).not.toHaveBeenCalled();
  expect(t("tiny-title")).toBe("tiny-title");
  expect(error).toHaveBeenCalledOnce();
});

test("a chance never rounds to impossible or to certain", () => {
  const shown = [0, 0.001, 0.423, 0.999, 1].map((chance) => percent(chance));
  expect(shown).toEqual(["0%", "<1%", "42%", ">99%", "100%"]);
});

test("the time left gets finer as it runs out", () => {
  const shown = [3 * 86_400, 7200, 3725, 65].map(timeLeft);
  expect(shown).toEqual(["3 days", "2 hr", expect.stringMatching(/^0?1:02:05$/), "01:05"]);
});

test("Spanish has its own decimals and its own conjunctions", async () => {
  await language.choose("es");
  expect([number(2.5, 1), signed(-1), signed(0)]).toEqual(["2,5", "−1", "0"]);
  expect(list(["Ana", "Blas", "Irene"])).toBe("Ana, Blas e Irene");
  expect(language.preferred()).toBe("es");
});
