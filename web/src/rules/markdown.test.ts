import { mount } from "svelte";
import { expect, test } from "vitest";
import { chapters, parse } from "./markdown";
import Prose from "./Prose.svelte";
import { findRule, rulebookOf } from "./rulebooks";

const pages = import.meta.glob<string>("$docs/rules/*.*.md", {
  query: "?raw",
  import: "default",
  eager: true,
});

function shown(source: string, found: string[] = []): HTMLElement {
  const target = document.createElement("div");
  mount(Prose, { target, props: { tokens: parse(source), found } });
  return target;
}

const texts = (page: HTMLElement, selector: string) =>
  [...page.querySelectorAll(selector)].map((element) => element.textContent.trim());

test("HTML, links and pictures stay text", () => {
  const page = shown("<script>1</script>\n\nA <b>2</b> < 3 & [x](javascript:1) ![y](y.png)");
  expect(page.querySelector("script, b, a, img")).toBeNull();
  expect(page.textContent).toBe("<script>1</script>\n\nA <b>2</b> < 3 & x y");
});

test("rule ids, house marks and found words are marked in lists and tables", () => {
  const page = shown("1. **[Casa]** La *melé* (T5)\n\n| A | B |\n|---|---|\n| K12 | `K1` |", [
    "mele",
  ]);
  expect(texts(page, "ol .house")).toEqual(["Casa"]);
  expect(texts(page, "i mark")).toEqual(["melé"]);
  expect(texts(page, "button")).toEqual(["T5", "K12"]);
  expect(texts(page, "th")).toEqual(["A", "B"]);
});

test("a page is divided into chapters and rules", () => {
  expect(chapters("# Game\r\nHi.\r\n## Play\r\n### X1 Melé\r\n**[House]** Roll.")).toMatchObject([
    { title: "", rules: [{ id: "", house: false }] },
    { title: "Play", rules: [{ id: "X1", title: "Melé", house: true }] },
  ]);
});

test.each(Object.entries(pages))("%s shows every rule, and none of its markup", (_, source) => {
  const ids = chapters(source).flatMap(({ rules }) => rules.map(({ id }) => id).filter(Boolean));
  expect(ids).toEqual(source.match(/(?<=^### )[A-Z]\d+/gm));
  expect(shown(source).textContent).not.toMatch(/\*\*|`|\|--/);
});

test("a game with no rules page has an empty rulebook", async () => {
  expect([await rulebookOf("tiny"), await findRule("Z99")]).toEqual([[], undefined]);
});
