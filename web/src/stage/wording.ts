import type { GameEvent } from "$src/games/contract";
import { eventStyleOf } from "$src/games/parts";
import { has } from "$src/lib/language.svelte";
import type { Say } from "$src/lib/naming";

/** An old or foreign record may hold events that today's catalogue no longer words. */
export function describeEvent(say: Say, event: GameEvent): string {
  return has(event.code) ? say(event.code, event.params) : say("page-event", { code: event.code });
}

/** One of a match's events, followed by its sum if the game gives one. */
export function describeWithSum(say: Say, game: string, events: GameEvent[], index: number) {
  const sum = eventStyleOf(game).sum?.(events, index);
  return describeEvent(say, events[index]) + (sum ? ` ${say(sum.code, sum.params)}` : "");
}
