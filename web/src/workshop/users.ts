/** The owner's entries that name another, which must be mended when that one goes. */

import type { Edit, PackEditor } from "./editor.svelte";
import type { Kind } from "./kinds";

export interface User {
  /** `SECTION.ID.FIELD`, or `rules.KEY`. */
  path: string;
  /** A list of ids, or copies by id. */
  held: string[] | Record<string, number>;
}

export function usersOf({ usedIn = [] }: Kind, id: string, editor: PackEditor): User[] {
  const { data, document } = editor.pack;
  const users = usedIn.flatMap(([section, field]) =>
    Object.keys(field ? (document[section] ?? {}) : data[section]).map((key) => ({
      path: [section, key, field].filter(Boolean).join("."),
      held: (field ? (data[section][key] as never)[field] : data[section][key]) as User["held"],
    })),
  );
  return users.filter(({ held }) =>
    Array.isArray(held) ? held.includes(id) : Object.hasOwn(held, id),
  );
}

/** Takes the id out of a list, or gives its copies to another. */
export function release({ path, held }: User, id: string, instead: string, edit: Edit): void {
  const [section, key, field] = path.split(".");
  let mended;
  if (Array.isArray(held)) mended = held.filter((each) => each !== id);
  else {
    const { [id]: copies, ...rest } = held;
    mended = copies && instead ? { ...rest, [instead]: copies } : rest;
  }
  const entry = (edit.document[section] as Record<string, object> | undefined)?.[key];
  edit.put(section, key, field ? { ...entry, [field]: mended } : mended);
}
