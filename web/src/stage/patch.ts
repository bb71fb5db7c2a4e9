type Path = (string | number)[];

/** Applies an event's changes, as `core/patch.py` does. What did not change is shared. */
export function patched(board: unknown, changes: unknown[]): unknown {
  return (changes as [Path, unknown][]).reduce((old, change) => withValue(old, ...change), board);
}

function withValue(node: unknown, [key, ...rest]: Path, value: unknown): unknown {
  if (key === undefined) return value;
  const child = withValue((node as Record<string, unknown> | undefined)?.[key], rest, value);
  if (!Array.isArray(node)) return { ...(node as object), [key]: child };
  return node.map((item, index) => (index === key ? child : item));
}
