<!-- The odds of any roll, for a phone beside a physical game. -->
<script lang="ts">
  import type { CalculatorProps } from "$src/games/contract";
  import { t } from "$src/lib/language.svelte";
  import { refusalOf, type Coded } from "$src/lib/refusal";
  import { Odds, Refusal, RuleLink, Segmented, Stepper } from "$src/ui";
  import { MOST_RIVALS, plainRoller, questionOf } from "./calculator/question";
  import Roller from "./calculator/Roller.svelte";
  import { range } from "./lookup";

  let { ask }: CalculatorProps = $props();

  const TONES: Record<string, "good" | "bad"> = {
    critical: "good",
    success: "good",
    win: "good",
    failure: "bad",
    fumble: "bad",
    lose: "bad",
  };

  const RULES: Record<string, string> = { test: "T1", opposed: "T3", scrum: "T5", split: "T4" };

  let kind = $state("test");
  let rollers = $state(range(1 + MOST_RIVALS).map(plainRoller));
  let several = $state(2);
  let rolled = $state({ given: false, face: 5 });
  let share = $state({ given: false, dice: 1 });
  let values = $state({ criticals: true, highest_target: 11 });
  const rivals = $derived({ test: 0, opposed: 1 }[kind] ?? several);
  let answer = $state.raw<Record<string, string>>({});
  let refusal = $state.raw<Coded | null>(null);

  $effect(() => {
    const question = {
      ...questionOf(rollers.slice(0, 1 + rivals)),
      ...values,
      ...(kind === "opposed" && rolled.given && { against_rolled: rolled.face }),
      ...(kind === "split" && share.given && { share: share.dice }),
    };
    let current = true;
    ask<Record<string, string>>(kind, question).then(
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
      options={Object.keys(RULES).map((value) => ({
        value,
        label: t("takkure-page-roll-kind", { value }),
      }))}
      bind:value={kind}
    />
    {#if rivals > 1}
      <Stepper label={t("takkure-page-rivals")} bind:value={several} min={2} max={MOST_RIVALS} />
    {/if}
    {#each range(1 + rivals) as number (number)}
      <Roller bind:roller={rollers[number]} {number} />
    {/each}
    {#if kind === "opposed"}
      <label>
        <input type="checkbox" bind:checked={rolled.given} />
        {t("takkure-page-has-rolled")}
      </label>
      {#if rolled.given}
        <Stepper label={t("takkure-page-rolled")} bind:value={rolled.face} min={1} max={12} />
      {/if}
    {:else if kind === "split"}
      <label>
        <input type="checkbox" bind:checked={share.given} />
        {t("takkure-page-shares-self")}
      </label>
      {#if share.given}
        <Stepper
          label={t("takkure-page-first-share")}
          bind:value={share.dice}
          min={0}
          max={rollers[0].dice}
        />
      {/if}
    {/if}
    <details>
      <summary>{t("takkure-page-house-values")}</summary>
      <label>
        <input type="checkbox" bind:checked={values.criticals} />
        {t("takkure-page-criticals")}
      </label>
      <Stepper
        label={t("takkure-page-highest-target")}
        bind:value={values.highest_target}
        min={6}
        max={11}
      />
    </details>
  </div>
  <div class="panel stack answer" aria-live="polite">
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
      <RuleLink rule={RULES[kind]} />
    </p>
  </div>
</div>

<style>
  .calculator {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 19rem), 1fr));
    gap: 1rem;
    align-items: start;
  }

  /* The form can be longer than the screen, and the answer must stay in sight. */
  .answer {
    position: sticky;
    inset-block: 0.5rem 0;
  }

  label {
    display: flex;
    gap: 0.5rem;
    align-items: center;
    min-height: 44px;
  }
</style>
