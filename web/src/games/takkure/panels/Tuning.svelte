<!-- The finer choices of a roll that is ready: where a pass is released, and how dice are shared. -->
<script lang="ts">
  import { t } from "$src/lib/language.svelte";
  import { useSay } from "$src/lib/naming";
  import { Button, RuleLink } from "$src/ui";
  import type { SecondAction } from "../decisions/second.svelte";
  import { range } from "../lookup";
  import type { Odds } from "../types";

  let { decision, odds }: { decision: SecondAction; odds: Odds } = $props();
  const say = useSay();
  const NOTCHES = 12;

  const releases = $derived(
    decision.stretches.flatMap(([from, to]) =>
      range(NOTCHES + 1).map((notch) =>
        from.map((value, axis) => Math.round(value + ((to[axis] - value) * notch) / NOTCHES)),
      ),
    ),
  );
  const release = $derived.by(() => {
    const gaps = releases.map(([x, y]) => Math.hypot(x - odds.at[0], y - odds.at[1]));
    return gaps.indexOf(Math.min(...gaps));
  });
  const shares = $derived(odds.rivals.map(({ player, faces = 0 }) => ({ player, dice: faces })));

  function giveDie(index: number) {
    const giver = shares.findLastIndex(({ dice }, other) => dice && other !== index);
    const change = (other: number) => Number(other === index) - Number(other === giver);
    decision.tune({ against: shares.map((one, at) => ({ ...one, dice: one.dice + change(at) })) });
  }

  function putFirst(index: number) {
    decision.tune({ against: [shares[index], ...shares.filter((_, other) => other !== index)] });
  }
</script>

{#if releases.length}
  <label>
    {t("takkure-page-release")}
    <input
      class="grow"
      type="range"
      max={releases.length - 1}
      value={release}
      oninput={({ currentTarget }) => decision.tune({ at: releases[currentTarget.valueAsNumber] })}
    />
  </label>
{/if}
{#if odds.splits}
  <p><b class="grow">{t("takkure-page-split")}</b> <RuleLink rule="T4" /></p>
  {#each shares as { player, dice }, index (player)}
    <p data-share={player}>
      <span class="grow">{index + 1}. {say("takkure-page-share", { player, count: dice })}</span>
      {#if index}
        <Button
          small
          icon="up"
          label={say("takkure-page-sooner", { player })}
          onclick={() => putFirst(index)}
        />
      {/if}
      <Button
        small
        icon="plus"
        label={say("takkure-page-give-die", { player })}
        disabled={dice === odds.own.dice}
        onclick={() => giveDie(index)}
      />
    </p>
  {/each}
{/if}

<style>
  label,
  p {
    display: flex;
    gap: 6px;
    align-items: center;
    padding-block: 1px;
    border-top: 1px solid var(--line);
  }

  input {
    height: var(--tap);
  }
</style>
