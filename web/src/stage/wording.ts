import type { GameEvent } from "$src/games/contract";
import { has } from "$src/lib/language.svelte";
import type { Say } from "$src/lib/naming";

/** An old or foreign record may hold events that today's catalogue no longer words. */
export function describeEvent(say: Say, event: GameEvent): string {
  return has(event.code) ? say(event.code, event.params) : say("page-event", { code: event.code });
}
