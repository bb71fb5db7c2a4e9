import { mount } from "svelte";
import { expect, test } from "vitest";
import Prose from "./Prose.svelte";
import { plainText, type Part } from "./rulebooks";

function shown(parts: Part[], found: string[] = []): HTMLElement {
  const target = document.createElement("div");
  mount(Prose, { target, props: { parts, found } });
  return target;
}

const element = (tag: string, ...children: Part[]) => ({ tag, children });
const texts = (page: HTMLElement, selector: string) =>
  [...page.querySelectorAll(selector)].map((each) => each.textContent.trim());

test("text stays text", () => {
  const page = shown([element("p", "<script>1</script> & <b>2</b>")]);
  expect(page.querySelector("script, b")).toBeNull();
  expect(page.textContent).toBe("<script>1</script> & <b>2</b>");
});

test("rule ids, house marks and found words are marked, but not ids in code", () => {
  const item = element("li", element("strong", "[Casa]"), " La ", element("em", "melé"), " (T5)");
  const parts = [element("ol", item), element("p", "K12 ", element("code", "K1"))];
  const page = shown(parts, ["mele"]);
  expect(texts(page, "ol .house")).toEqual(["Casa"]);
  expect(texts(page, "em mark")).toEqual(["melé"]);
  expect(texts(page, "button")).toEqual(["T5", "K12"]);
  expect(plainText(parts)).toContain("melé");
});
