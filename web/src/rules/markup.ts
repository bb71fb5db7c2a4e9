/** Reads the little Markdown that the rules pages and lessons use, into data rather than HTML. */

export interface Span {
  kind: "text" | "bold" | "italic" | "code" | "house" | "rule";
  text: string;
}

export type Block =
  | { kind: "paragraph"; text: string }
  | { kind: "list"; ordered: boolean; items: string[] }
  | { kind: "table"; rows: string[][] };

export interface Rule {
  /** Empty for a passage that is not a numbered rule. */
  id: string;
  title: string;
  blocks: Block[];
  house: boolean;
  /** All its words, as `folded` leaves them. */
  words: string;
}

export interface Chapter {
  title: string;
  rules: Rule[];
}

const HOUSE = /\*\*\[(?:House|Casa)\]\*\*/;
const ITEM = /^(?:-|\d+\.) /;
const INLINE = /\*\*\[(House|Casa)\]\*\*|\*\*(.+?)\*\*|\*(.+?)\*|`(.+?)`|\b([A-Z]\d{1,2})\b/g;
const KINDS = ["house", "bold", "italic", "code", "rule"] as const;

/** Without case or accents, so that "melé" is found by "MELE". */
export function folded(text: string): string {
  return text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
}

export function spans(text: string): Span[] {
  const found: Span[] = [];
  let from = 0;
  for (const match of text.matchAll(INLINE)) {
    const group = match.slice(1).findIndex(Boolean);
    found.push({ kind: "text", text: text.slice(from, match.index) });
    found.push({ kind: KINDS[group], text: match[group + 1] });
    from = match.index + match[0].length;
  }
  return [...found, { kind: "text", text: text.slice(from) }];
}

export function blocks(source: string): Block[] {
  const found: Block[] = [];
  let open: Block | undefined;
  for (const line of source.split("\n").map((raw) => raw.trim())) {
    if (!line) {
      open = undefined;
    } else if (line.startsWith("|")) {
      if (open?.kind !== "table") found.push((open = { kind: "table", rows: [] }));
      const cells = line.replace(/^\||\|$/g, "").split("|");
      if (!/^[-:| ]+$/.test(line)) open.rows.push(cells.map((cell) => cell.trim()));
    } else if (ITEM.test(line)) {
      const ordered = !line.startsWith("-");
      if (open?.kind !== "list") found.push((open = { kind: "list", ordered, items: [] }));
      open.items.push(line.replace(ITEM, ""));
    } else if (open?.kind === "list") {
      open.items[open.items.length - 1] += ` ${line}`;
    } else if (open?.kind === "paragraph") {
      open.text += ` ${line}`;
    } else {
      found.push((open = { kind: "paragraph", text: line }));
    }
  }
  return found;
}

/** The page's introduction is its first chapter, which has no title. */
export function chapters(source: string): Chapter[] {
  const found: Chapter[] = [];
  for (const [, marks, heading, body] of source.matchAll(/^(#{1,3}) (.*)((?:\r?\n(?!#).*)*)/gm)) {
    if (marks !== "###") found.push({ title: marks === "##" ? heading : "", rules: [] });
    if (!body.trim()) continue;
    const [, id = "", title = ""] = marks === "###" ? heading.match(/^([A-Z]\d+)? ?(.*)/)! : [];
    const words = folded(`${id} ${title} ${body}`).replace(/\s+/g, " ");
    found.at(-1)?.rules.push({ id, title, blocks: blocks(body), house: HOUSE.test(body), words });
  }
  return found;
}
