<!-- The odds of one attack, for a game on a real table. -->
<script lang="ts">
  import type { Schemas } from "$src/api/types";
  import type { CalculatorProps } from "$src/games/contract";
  import { number, percent, t } from "$src/lib/language.svelte";
  import { refusalOf, type Coded } from "$src/lib/refusal";
  import { Odds, Refusal, Segmented, Stepper } from "$src/ui";
  import { chanceOf } from "$src/ui/Odds.svelte";
  import ZoneMark from "./art/ZoneMark.svelte";
  import Spread from "./Spread.svelte";
  import type { Colour } from "./types";

  type Answer = Schemas["KumiteAttackAnswer"];

  let { ask }: CalculatorProps = $props();
  let question = $state({
    dice: 4,
    defence: 2,
    resistance: 3,
    bonus: 1,
    zone: "yellow" as Colour,
    defence_zone: "yellow" as Colour,
    saves_per_success: 1,
  });
  let answer = $state.raw<Answer | null>(null);
  let refusal = $state.raw<Coded | null>(null);

  const COLOURS: Colour[] = ["green", "yellow", "red"];
  const colours = $derived(
    COLOURS.map((zone) => ({ value: zone, label: t("kumite-page-colour", { zone }) })),
  );
  const damage = $derived(Object.values(answer?.damage ?? {}));
  const chances = $derived(damage.map((fraction) => chanceOf(fraction).value));
  const mean = $derived(chances.reduce((sum, chance, amount) => sum + chance * amount, 0));

  $effect(() => {
    let current = true;
    ask<Answer>("attack", { ...question }).then(
      (given) => current && ([answer, refusal] = [given, null]),
      (error) => current && ([answer, refusal] = [null, refusalOf(error)]),
    );
    return () => (current = false);
  });
</script>

{#snippet zone(key: "zone" | "defence_zone", label: string)}
  <Segmented {label} options={colours} bind:value={question[key]} />
  <p class="muted small">
    <ZoneMark colour={question[key]} />
    {t("kumite-page-zone", { zone: question[key] })}
  </p>
{/snippet}

<div class="calculator">
  <div class="panel stack" style:--gap="0.4rem">
    <Stepper label={t("kumite-page-attack-dice")} bind:value={question.dice} min={1} max={40} />
    <Stepper label={t("kumite-page-defence-dice")} bind:value={question.defence} min={1} max={40} />
    <Stepper
      label={t("kumite-page-resistance-dice")}
      bind:value={question.resistance}
      min={1}
      max={20}
    />
    <Stepper label={t("kumite-page-bonus")} bind:value={question.bonus} min={-24} max={18} />
    {@render zone("zone", t("kumite-page-attack-zone"))}
    {@render zone("defence_zone", t("kumite-page-defence-zone"))}
    <details>
      <summary>{t("kumite-page-house-rules")}</summary>
      <Stepper
        label={t("kumite-page-saves")}
        bind:value={question.saves_per_success}
        min={0}
        max={3}
      />
    </details>
  </div>
  <div class="panel stack answer">
    <Refusal {refusal} />
    {#if answer}
      <p class="figures" aria-live="polite">
        <span><b>{percent(chanceOf(answer.hit).value, 1)}</b> {t("kumite-page-to-hit")}</span>
        <span><b>{number(mean, 2)}</b> {t("kumite-page-mean-damage")}</span>
      </p>
      <Spread {chances} most={9} />
      <p class="muted small">{t("kumite-page-calculator-note")}</p>
      <details>
        <summary>{t("kumite-page-fractions")}</summary>
        <Odds
          exact
          outcomes={[
            { label: t("kumite-count-hits"), chance: answer.hit, tone: "good" },
            ...damage.map((chance, amount) => ({
              label: `${t("kumite-count-damage")} ${amount}`,
              chance,
            })),
          ]}
        />
      </details>
    {/if}
  </div>
</div>

<style>
  .calculator {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 19rem), 1fr));
    gap: 0.75rem;
    align-items: start;
  }

  .answer {
    --tallest: 3.5rem;
  }

  .figures {
    display: flex;
    justify-content: space-around;
    line-height: 1.1;
    text-align: center;
  }

  b {
    display: block;
    font-size: 1.9rem;
  }

  summary {
    padding-block: 0.4rem;
    font-weight: 600;
  }
</style>
