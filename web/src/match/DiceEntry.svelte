<!-- Real dice: the players roll by hand, tap or type what came up, check it, and confirm. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { Schemas } from "$src/api/types";
  import { has, t } from "$src/lib/language.svelte";
  import { useSay } from "$src/lib/naming";
  import Sheet from "$src/stage/Sheet.svelte";
  import { Button, Die, Refusal, RuleLink, SeatMark } from "$src/ui";
  import { EnteredDice } from "./enteredDice.svelte";
  import type { Match } from "./match.svelte";

  let { match, roll }: { match: Match; roll: Schemas["RollInfo"] } = $props();
  let tray = $state<HTMLElement>();
  let leftToServer = $state(false);

  const say = useSay();
  const { seat, sides, count, kind } = untrack(() => roll);
  const dice = new EnteredDice(count, sides);
  const automatic = $derived(leftToServer && dice.empty);
  const purpose = $derived(`${match.now.game}-roll-${kind}`);

  const roller = $derived.by(() => {
    if (seat === match.you) return t("page-dice-you-roll");
    const name = match.nameOf(seat);
    return match.shared ? t("page-dice-roller", { name }) : t("page-dice-roll-for", { name });
  });

  function confirm() {
    if (dice.roll || automatic) match.giveDice(dice.roll ?? null);
  }

  /** After a tap the tray takes the keyboard, so that Enter confirms and repeats no button. */
  const tapped = (change: () => void) => (event: MouseEvent) => {
    change();
    if (event.detail) tray?.focus({ preventScroll: true });
  };

  const KEYS: Record<string, () => void> = {
    Backspace: () => dice.erase(),
    Delete: () => dice.erase(),
    ArrowLeft: () => dice.step(-1),
    ArrowRight: () => dice.step(1),
    ",": () => dice.endNumber(),
    " ": () => dice.endNumber(),
    Enter: confirm,
  };

  function keydown(event: KeyboardEvent) {
    const { key, ctrlKey, metaKey, altKey, repeat } = event;
    const control = key === "Enter" || key === " " ? ", button, a, summary" : "";
    if ((event.target as Element).closest?.(`input, dialog${control}`)) return;
    const handle = /^\d$/.test(key) ? () => dice.type(Number(key)) : KEYS[key];
    if (!handle || ctrlKey || metaKey || altKey) return;
    // The board has its own use for digits and arrows.
    event.stopPropagation();
    event.preventDefault();
    if (!repeat) handle();
    tray?.focus({ preventScroll: true });
  }
</script>

<svelte:window onkeydowncapture={keydown} />

<Sheet title={t("page-dice-ask", { count, sides })}>
  <div class="purpose">
    <p class="row">
      {#if seat >= 0}<SeatMark {seat} /><b class="grow">{roller}</b>{/if}
      <RuleLink rule={roll.rule} />
    </p>
    {#if has(purpose)}<p>{say(purpose, { count, sides, seat, ...roll.params })}</p>{/if}
  </div>
  <div class="entry" data-repeats>
    <div
      class="tray grow"
      role="group"
      aria-label={t("page-dice-entered")}
      tabindex="-1"
      data-first
      bind:this={tray}
    >
      {#each dice.faces as face, index (index)}
        <button
          aria-label={t("page-dice-die", { number: index + 1, face })}
          aria-pressed={index === dice.selected}
          onclick={tapped(() => dice.select(index))}
        >
          {#if face}<Die {sides} {face} {seat} size={36} />{:else}<i></i>{/if}
        </button>
      {/each}
    </div>
    <Button
      kind="quiet"
      icon="erase"
      label={t("page-dice-erase")}
      disabled={dice.empty}
      onclick={tapped(() => dice.erase())}
    />
  </div>
  <p class="sr-only" role="status">
    {t("page-dice-so-far", { faces: dice.faces.filter(Boolean) })}
  </p>
  <div class="advice">
    {#if dice.problem}
      <Refusal refusal={dice.problem} />
    {:else}
      <p class="muted small">
        <span class="by-touch">{t("page-dice-help-touch", { count })}</span>
        <span class="by-keys">{t("page-dice-help-keys", { count })}</span>
      </p>
    {/if}
  </div>
  <div class="faces" data-repeats style:--columns={sides % 6 && sides > 6 ? 5 : Math.min(sides, 6)}>
    {#each { length: sides }, index (index)}
      <button onclick={tapped(() => dice.enter(index + 1))}>
        <Die {sides} face={index + 1} size={42} />
      </button>
    {/each}
  </div>
  <div class="row">
    <Button
      icon="dice"
      disabled={!dice.empty}
      aria-pressed={automatic}
      onclick={tapped(() => (leftToServer = true))}
    >
      {t("page-dice-auto")}
    </Button>
    <Button kind="primary" class="grow" disabled={!dice.roll && !automatic} onclick={confirm}>
      {t("page-dice-confirm")}
    </Button>
  </div>
</Sheet>

<style>
  .entry {
    display: flex;
    align-items: center;
    border-radius: var(--radius);
    background: var(--sunken);
  }

  .tray {
    display: flex;
    flex-wrap: wrap;
    outline: none;
  }

  button {
    display: grid;
    place-items: center;
    min-width: 44px;
    min-height: 48px;
    padding: 0;
    border: 0;
    border-radius: var(--radius);
    background: none;
    outline-offset: -2px;
    touch-action: manipulation;
  }

  button[aria-pressed="true"] {
    background: var(--accent-soft);
    box-shadow: inset 0 -3px var(--accent);
  }

  i {
    width: 30px;
    height: 30px;
    border: 2px dashed var(--line-strong);
    border-radius: 7px;
  }

  /* As tall with a problem as without, so that nothing moves under the thumb. */
  .advice {
    display: grid;
    align-items: center;
    min-height: 2.6rem;
    margin-block: -0.4rem;
  }

  .faces {
    display: grid;
    grid-template-columns: repeat(var(--columns), 1fr);
  }

  .by-touch {
    display: none;
  }

  @media (pointer: coarse) {
    .by-touch {
      display: inline;
    }

    .by-keys {
      display: none;
    }
  }
</style>
