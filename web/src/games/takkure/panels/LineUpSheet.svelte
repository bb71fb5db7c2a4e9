<script lang="ts">
  import type { Decision } from "../decisions/decision.svelte";
  import { sideOf } from "../lookup";
  import type { Catalogue } from "../types";
  import LineUp from "./LineUp.svelte";
  import Sheet from "./Sheet.svelte";

  let { decision, catalogue, seat }: { decision: Decision; catalogue: Catalogue; seat: number } =
    $props();
  const { table } = $derived(decision);
  let profiles = $derived((table.hint() ?? table.controls.suggestion)!.profiles!);
  const side = $derived(sideOf(catalogue, table.board.teams[seat].id)!);
</script>

<Sheet {decision} action={{ kind: "line_up", profiles }}>
  <p class="small"><b>{side.name} · {side.ability_name}.</b> {side.ability_text}</p>
  <LineUp {side} chosen={profiles} onchange={(chosen) => (profiles = chosen)} />
</Sheet>
