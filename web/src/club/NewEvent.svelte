<script lang="ts">
  import { api } from "$src/api/client";
  import type { Schemas } from "$src/api/types";
  import { language, t } from "$src/lib/language.svelte";
  import { packs } from "$src/lib/packs.svelte";
  import { refusalOf, type Coded } from "$src/lib/refusal";
  import { go } from "$src/lib/router.svelte";
  import ClockPicker from "$src/lobby/ClockPicker.svelte";
  import { NO_CLOCK } from "$src/lobby/clocks";
  import PackPicker from "$src/lobby/PackPicker.svelte";
  import StartBar from "$src/lobby/StartBar.svelte";
  import { Check, Segmented } from "$src/ui";

  const FORMATS = ["swiss", "league", "knock-out", "ladder"];
  const SCORED: Record<string, string[]> = {
    swiss: ["win", "draw", "loss", "bye"],
    league: ["win", "draw", "loss"],
  };

  let { game }: { game: string } = $props();
  let wish = $state({ name: "", format: FORMATS[0], by_lot: true });
  let points = $state<Record<string, number | null>>({ win: 3, draw: 1, loss: 0, bye: null });
  let [pack, twoLegs, rated, busy] = $state(["", false, false, false]);
  let timing = $state.raw(NO_CLOCK[0]);
  let refusal = $state.raw<Coded | null>(null);

  const { format } = $derived(wish);

  async function submit(event: Event) {
    event.preventDefault();
    busy = true;
    try {
      const body = {
        ...wish,
        ...(SCORED[format] && points),
        game,
        timing,
        legs: twoLegs ? 2 : 1,
        rated: rated && !pack && format !== "ladder",
        pack: pack ? await packs.textOf(pack) : null,
        language: language.current,
      };
      go(`#/event/${(await api<Schemas["MadeEvent"]>("/api/events", { body })).id}`);
    } catch (error) {
      refusal = refusalOf(error);
    }
    busy = false;
  }
</script>

<form class="stack" onsubmit={submit}>
  <div class="panel stack">
    <label class="field">
      <span>{t("event-name")}</span>
      <input bind:value={wish.name} maxlength="80" required />
    </label>
    <Segmented
      label={t("event-format-label")}
      options={FORMATS.map((value) => ({ value, label: t("event-format", { format: value }) }))}
      bind:value={wish.format}
    />
    <p class="muted small" aria-live="polite">{t("event-format-about", { format })}</p>
    {#if format === "league"}
      <Check label={t("event-two-legs")} bind:checked={twoLegs} />
    {:else if format === "knock-out"}
      <Check label={t("event-by-lot")} bind:checked={wish.by_lot} />
    {/if}
    <div class="row">
      {#each SCORED[format] ?? [] as result (result)}
        <label class="field grow small">
          <span>{t("event-points", { result })}</span>
          <input
            type="number"
            min="0"
            max="999"
            step="0.01"
            required={result !== "bye"}
            placeholder={`${points.win ?? ""}`}
            bind:value={points[result]}
          />
        </label>
      {/each}
    </div>
  </div>
  <div class="panel stack">
    <PackPicker {game} bind:value={pack} />
    <ClockPicker bind:value={timing} online={format !== "ladder"} />
    {#if !pack && format !== "ladder"}<Check label={t("event-rated")} bind:checked={rated} />{/if}
  </div>
  <StartBar label={t("event-create")} {busy} {refusal} />
</form>
