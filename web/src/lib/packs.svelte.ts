import { Refused } from "./refusal";
import { listWith, randomId } from "./storage";
import { Stored } from "./stored.svelte";

/** One of the user's content packs. `text` is its TOML, exactly as it is exported. */
export interface Pack {
  id: string;
  game: string;
  name: string;
  text: string;
  updated: number;
}

const stored = new Stored<Pack[]>("packs", [], { fits: listWith("id", "game", "name", "text") });

export const packs = {
  get all(): Pack[] {
    return stored.value;
  },

  of: (game: string): Pack[] => stored.value.filter((pack) => pack.game === game),

  find: (id: string | null): Pack | undefined => stored.value.find((pack) => pack.id === id),

  async load(): Promise<void> {},

  textOf: async (id: string): Promise<string> => packs.find(id)!.text,

  /** Adds a pack, or replaces the one with its id. Throws if the browser will not keep it. */
  save(draft: Pick<Pack, "game" | "name" | "text"> & { id?: string }): Pack {
    const pack = { ...draft, id: draft.id ?? randomId(), updated: Date.now() };
    const all = packs.find(pack.id)
      ? stored.value.map((old) => (old.id === pack.id ? pack : old))
      : [...stored.value, pack];
    if (stored.put(all)) return pack;
    throw new Refused({ code: stored.newer ? "page-storage-newer" : "page-storage-full" });
  },

  remove(id: string): void {
    stored.value = stored.value.filter((pack) => pack.id !== id);
  },
};
