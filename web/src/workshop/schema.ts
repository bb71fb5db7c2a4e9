/** Choices and bounds come from the content's JSON Schema, so the editors keep no copy of them. */

export interface Node {
  $ref?: string;
  $defs?: Record<string, Node>;
  anyOf?: Node[];
  properties?: Record<string, Node>;
  patternProperties?: Record<string, Node>;
  items?: Node;
  type?: string;
  enum?: string[];
  minimum?: number;
  maximum?: number;
  maxItems?: number;
  /** Of a list of abilities: what holds throughout such an entry. */
  facts?: string[];
  never?: string[];
}

/** The node at a dotted path, such as `cards.*.keywords.0`. */
export function nodeAt(root: Node, path: string): Node {
  return path.split(".").reduce((node, key) => {
    const next = node.properties?.[key] ?? node.items ?? Object.values(node.patternProperties!)[0];
    const chosen = next.anyOf?.[0] ?? next;
    return chosen.$ref ? root.$defs![chosen.$ref.split("/").pop()!] : chosen;
  }, root);
}
