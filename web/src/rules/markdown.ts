/** Markdown as tokens, which `Prose.svelte` shows. It never becomes HTML, so text stays text. */

import { Lexer, type Token } from "marked";
import { searchForm } from "./search";

export interface Rule {
  /** Empty for a passage that is not a numbered rule. */
  id: string;
  title: string;
  body: Token[];
  house: boolean;
  /** All its words, in their `searchForm`. */
  words: string;
}

export interface Chapter {
  title: string;
  rules: Rule[];
}

export const parse = (source: string): Token[] => Lexer.lex(source);

/** `##` starts a chapter and `###` a rule. The introduction is a first chapter with no title. */
export function chapters(source: string): Chapter[] {
  const sections = [{ depth: 1, heading: "", body: [] as Token[] }];
  for (const token of parse(source)) {
    if (token.type === "heading" && token.depth <= 3) {
      sections.push({ depth: token.depth, heading: token.text, body: [] });
    } else if (token.type !== "space") {
      sections.at(-1)!.body.push(token);
    }
  }
  const found: Chapter[] = [{ title: "", rules: [] }];
  for (const { depth, heading, body } of sections) {
    if (depth === 2) found.push({ title: heading, rules: [] });
    if (body.length) found.at(-1)!.rules.push(ruleOf(depth === 3 ? heading : "", body));
  }
  return found.filter(({ rules }) => rules.length);
}

function ruleOf(heading: string, body: Token[]): Rule {
  const [, id = "", title] = heading.match(/^([A-Z]\d+)? ?(.*)/)!;
  const text = body.map(({ raw }) => raw).join(" ");
  const words = searchForm(`${heading} ${text}`).replace(/\s+/g, " ");
  return { id, title, body, house: /\*\*\[(House|Casa)\]\*\*/.test(text), words };
}
