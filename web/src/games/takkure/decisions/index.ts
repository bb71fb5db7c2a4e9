import { Choosing } from "./choosing.svelte";
import { Decision, type Table } from "./decision.svelte";
import { FirstAction } from "./first.svelte";
import { Orders } from "./orders.svelte";
import { Formation, Place } from "./placing.svelte";
import { SecondAction } from "./second.svelte";
import { Walk } from "./walk.svelte";

/** Line-ups and set plays are chosen on a sheet, and need nothing of the pitch. */
const KINDS: Record<string, typeof Decision> = {
  line_up: Decision,
  plays: Decision,
  half_time: Decision,
  set_up_kickers: Formation,
  set_up: Formation,
  template: Place,
  place_ball: Place,
  push: Place,
  spot: Place,
  kick_off_moves: Orders,
  defence: Orders,
  first_action: FirstAction,
  second_action: SecondAction,
  play_step: SecondAction,
  free_move: Walk,
};

export function decide(table: Table): Decision {
  const decision = new (KINDS[table.prompt.kind] ?? Choosing)(table);
  decision.begin();
  return decision;
}
