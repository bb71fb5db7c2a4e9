<!-- The odds of a test or an opposed roll, for a phone beside a physical game. -->
<script lang="ts">
  import type { CalculatorProps } from "$src/games/contract";
  import { t } from "$src/lib/language.svelte";
  import { refusalOf, type Coded } from "$src/lib/refusal";
  import { Odds, Refusal, RuleLink, Segmented, Stepper } from "$src/ui";

  let { ask }: CalculatorProps = $props();

  const TONES: Record<string, "good" | "bad"> = {
    critical: "good",
    success: "good",
    win: "good",
    failure: "bad",
    fumble: "bad",
    lose: "bad",
  };

  let kind = $state("test");
  let rolls = $state([
    { target: 7, dice: 1 },
    { target: 7, dice: 1 },
  ]);
  let answer = $state.raw<Record<string, string>>({});
  let refusal = $state.raw<Coded | null>(null);

  $effect(() => {
    const [own, rival] = rolls;
    const against = kind === "opposed" && { against: rival.target, against_dice: rival.dice };
    let current = true;
    ask<Record<string, string>>(kind, { ...own, ...against }).then(
      (found) => current && ((answer = found), (refusal = null)),
      (error) => current && ((answer = {}), (refusal = refusalOf(error))),
    );
    return () => (current = false);
  });
</script>

<div class="calculator">
  <div class="panel stack">
    <Segmented
      label={t("takkure-page-roll")}
      hideLabel
      options={["test", "opposed"].map((value) => ({
        value,
        label: t("takkure-page-roll-kind", { value }),
      }))}
      bind:value={kind}
    />
    {#each rolls.slice(0, kind === "test" ? 1 : 2) as roll, index (index)}
      <Stepper
        label={t("takkure-page-target", { rival: index > 0 })}
        bind:value={roll.target}
        min={0}
        max={15}
      />
      <Stepper
        label={t("takkure-page-dice", { rival: index > 0 })}
        bind:value={roll.dice}
        min={1}
        max={3}
      />
    {/each}
  </div>
  <div class="panel stack" aria-live="polite">
    <Odds
      exact
      outcomes={Object.entries(answer).map(([outcome, chance]) => ({
        label: t("takkure-page-result", { outcome }),
        chance,
        tone: TONES[outcome],
      }))}
    />
    <Refusal {refusal} />
    <p class="muted small">
      {t("takkure-page-roll-note", { kind })}
      <RuleLink rule={kind === "test" ? "T1" : "T3"} />
    </p>
  </div>
</div>

<style>
  .calculator {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 19rem), 1fr));
    gap: 1rem;
  }
</style>
