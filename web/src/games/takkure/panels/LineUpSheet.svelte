<script lang="ts">
  import { t } from "$src/lib/language.svelte";
  import type { Table } from "../decisions/decision.svelte";
  import { sideOf } from "../lookup";
  import type { Catalogue } from "../types";
  import LineUp from "./LineUp.svelte";
  import Sheet from "./Sheet.svelte";

  let { table, catalogue, seat }: { table: Table; catalogue: Catalogue; seat: number } = $props();
  let profiles = $derived((table.hint() ?? table.controls.suggestion)!.profiles!);
  const side = $derived(sideOf(catalogue, table.board.teams[seat].id)!);
</script>

<Sheet
  title={t("takkure-prompt-line_up")}
  note={table.say("takkure-action-line_up", { profiles })}
  onconfirm={() => table.act({ kind: "line_up", profiles })}
>
  <p class="small"><b>{side.name} · {side.ability_name}.</b> {side.ability_text}</p>
  <LineUp {side} chosen={profiles} onchange={(chosen) => (profiles = chosen)} />
</Sheet>
