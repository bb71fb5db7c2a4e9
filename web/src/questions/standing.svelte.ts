import { Preference } from "$src/lib/preferences.svelte";

const stored = new Preference<string>("standing-answers", "");

/** The player's standing answers, of every game. */
export const standing = {
  has: (name: string): boolean => stored.value.split(" ").includes(name),

  toggle(name: string): void {
    const others = stored.value.split(" ").filter((each) => each && each !== name);
    stored.value = [...others, ...(standing.has(name) ? [] : [name])].join(" ");
  },
};

/** The one that every game has. */
export const NO_CARD_FITS = "no-card-fits";

/** How long a pass takes, in milliseconds. With a long tail, a slow pass proves no card. */
export const randomWait = (): number => Math.min(1500 - 1500 * Math.log(Math.random()), 8000);
