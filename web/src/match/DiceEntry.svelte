<!-- Real dice: the players roll by hand, and tap or type what came up. -->
<script lang="ts">
  import type { Schemas } from "$src/api/types";
  import { t } from "$src/lib/language.svelte";
  import { useSay } from "$src/lib/naming";
  import Sheet from "$src/stage/Sheet.svelte";
  import { Button, Die, RuleLink, SeatMark } from "$src/ui";
  import type { Match } from "./match.svelte";

  let { match, roll }: { match: Match; roll: Schemas["RollInfo"] } = $props();
  let faces = $state<number[]>([]);

  const say = useSay();
  const { seat, sides, count } = $derived(roll);
  const full = $derived(faces.length === count);
  const id = $props.id();

  function add(face: number) {
    if (!full && face >= 1 && face <= sides) faces.push(face);
  }

  function keydown(event: KeyboardEvent) {
    if ((event.target as Element).closest?.("input, dialog")) return;
    if (event.key === "Backspace") faces.pop();
    else if (/^\d$/.test(event.key)) add(Number(event.key) || 10);
  }

  $effect(() => {
    if (full) document.getElementById(id)?.focus();
  });
</script>

<svelte:window onkeydown={keydown} />

<Sheet title={t("page-dice-ask", { count, sides })}>
  <p class="row">
    {#if seat >= 0}<SeatMark {seat} /><b>{say("page-dice-roller", { seat })}</b>{/if}
    <span class="grow">{say(`${match.now.game}-roll-${roll.kind}`, { seat, count, sides })}</span>
    <RuleLink rule={roll.rule} />
  </p>
  <div class="rolled row" role="status">
    {#each { length: count }, index (index)}
      {#if faces[index]}<Die {sides} face={faces[index]} {seat} size={32} />{:else}<i></i>{/if}
    {/each}
    <span class="grow"></span>
    <Button
      small
      kind="quiet"
      icon="undo"
      label={t("page-dice-erase")}
      disabled={!faces.length}
      onclick={() => faces.pop()}
    />
  </div>
  <div class="faces">
    {#each { length: sides }, index (index)}
      <button data-first disabled={full} onclick={() => add(index + 1)}>
        <Die {sides} face={index + 1} size={40} />
      </button>
    {/each}
  </div>
  <div class="row">
    <Button icon="dice" onclick={() => match.giveDice(null)}>{t("page-dice-auto")}</Button>
    <Button {id} kind="primary" class="grow" disabled={!full} onclick={() => match.giveDice(faces)}>
      {t("page-dice-confirm")}
    </Button>
  </div>
</Sheet>

<style>
  .rolled {
    gap: 0.3rem;
    padding: 0.3rem 0.5rem;
    border-radius: var(--radius);
    background: var(--sunken);
  }

  i {
    width: 28px;
    height: 28px;
    margin: 2px;
    border: 2px dashed var(--line-strong);
    border-radius: 7px;
  }

  .faces {
    display: grid;
    grid-template-columns: repeat(6, 1fr);
  }

  .faces button {
    min-height: 48px;
    padding: 0;
    border: 0;
    border-radius: var(--radius);
    background: none;
    outline-offset: -2px;
  }

  .faces button:disabled {
    opacity: 0.35;
  }
</style>
