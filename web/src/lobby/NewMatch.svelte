<script lang="ts">
  import SettledNote from "$src/abilities/SettledNote.svelte";
  import { api } from "$src/api/client";
  import { catalogueIn, sideLabel, type GameInfo } from "$src/api/games";
  import type { Details, MatchSummary } from "$src/api/types";
  import type { Catalogue } from "$src/games/contract";
  import { part } from "$src/games/parts";
  import { language, t } from "$src/lib/language.svelte";
  import { packs } from "$src/lib/packs.svelte";
  import { refusalOf, type Coded } from "$src/lib/refusal";
  import { route } from "$src/lib/router.svelte";
  import { settings } from "$src/lib/settings.svelte";
  import { providePictures, type Pictures } from "$src/packs/pictures";
  import { Check, Loading, Segmented } from "$src/ui";
  import ClockPicker from "./ClockPicker.svelte";
  import { NO_CLOCK } from "./clocks";
  import PackPicker from "./PackPicker.svelte";
  import SidePicker from "./SidePicker.svelte";
  import StartBar from "./StartBar.svelte";
  import { botAmong, lastBot, startMatch } from "./seatTokens.svelte";

  const MODES: MatchSummary["mode"][] = ["bot", "shared", "online"];

  const rival = route.param("rival");

  let { game }: { game: GameInfo } = $props();
  let listed = $state(!!route.param("listed"));
  let rated = $state(false);
  let mode = $state<MatchSummary["mode"]>(rival || route.param("listed") ? "online" : "bot");
  let seat = $state(0);
  let sides = $state(["", ""]);
  let names = $state(["", ""]);
  let options = $state<Record<string, unknown>>({});
  let packId = $state(route.param("pack") ?? "");
  let timing = $state.raw(NO_CLOCK[0]);
  let realDice = $state(false);
  let starting = $state(false);
  let refusal = $state.raw<Coded | null>(null);

  const bot = $derived(botAmong(game.bots));
  const pack = $derived(packs.of(game.id).find(({ id }) => id === packId)?.id);
  const order = $derived(mode === "shared" || seat === 0 ? [0, 1] : [1, 0]);

  let pictures = $state.raw<Pictures>();
  providePictures(() => (pack ? pictures : undefined));

  async function fetchCatalogue(): Promise<Catalogue> {
    const [path, query] = [`/api/games/${game.id}`, { language: language.current }];
    if (pack === undefined) return api<Catalogue>(`${path}/catalogue`, { query });
    const id = pack;
    const body = { pack: await packs.textOf(id) };
    const details = await api<Details>(`${path}/details`, { body });
    if (id === pack) pictures = details.pictures;
    return catalogueIn(details);
  }

  function pickerLabel(index: number): string {
    const kind = sideLabel(game.id);
    if (mode === "shared") return `${kind} · ${names[index] || t("page-seat", { index })}`;
    return `${kind} · ${index === seat ? t("page-you") : t("page-rival")}`;
  }

  /** Choices made for one pack may not exist in another. */
  function forgetChoices() {
    sides = ["", ""];
    options = {};
  }

  async function submit(event: Event) {
    event.preventDefault();
    const nameOf = (index: number) =>
      (mode === "shared" ? names[index] : index === seat ? settings.name.value : "").trim();
    starting = true;
    refusal = null;
    try {
      await startMatch({
        game: game.id,
        mode,
        seat,
        bot,
        sides: [sides[0] || null, sides[1] || null],
        names: [nameOf(0), nameOf(1)],
        options,
        pack: pack && (await packs.textOf(pack)),
        ...timing,
        ...(mode === "online" ? { listed, rival, rated: rated && !pack } : { real_dice: realDice }),
      });
    } catch (error) {
      refusal = refusalOf(error);
    }
    starting = false;
  }
</script>

<form class="stack" onsubmit={submit}>
  <div class="panel stack">
    <Segmented
      label={t("page-opponent")}
      options={MODES.map((value) => ({ value, label: t("page-mode", { value }) }))}
      bind:value={mode}
    />
    {#if mode === "bot"}
      <Segmented
        label={t("page-bot-strength")}
        options={game.bots.map((value) => ({ value, label: t("page-bot-level", { bot: value }) }))}
        value={bot}
        onchange={(chosen) => (lastBot.value = chosen)}
      />
    {/if}
    {#if mode === "online" && rival}
      <Loading from={() => api<{ name: string }>(`/api/players/${encodeURIComponent(rival)}`)}>
        {#snippet children({ name })}
          <b>{t("rivals-direct", { name: name || t("rivals-nameless") })}</b>
        {/snippet}
      </Loading>
    {:else}
      <p class="muted small" aria-live="polite">
        {mode === "bot" ? t("page-bot-about", { bot }) : t("page-mode-about", { value: mode })}
      </p>
    {/if}
    <div class="pair">
      {#if mode === "shared"}
        {#each [0, 1] as index (index)}
          <label class="field">
            <span>{t("page-name-of", { index })}</span>
            <input bind:value={names[index]} maxlength="40" autocomplete="off" />
          </label>
        {/each}
      {:else}
        <Segmented
          label={t("page-play-as")}
          options={[0, 1].map((index) => ({ value: index, label: t("page-seat", { index }) }))}
          bind:value={seat}
          onchange={() => ((sides = [sides[1], sides[0]]), (options = {}))}
        />
        {#if mode === "online"}
          <label class="field">
            <span>{t("page-your-name")}</span>
            <input bind:value={settings.name.value} maxlength="40" autocomplete="nickname" />
          </label>
          {#if !rival}
            <Check
              label={t("rivals-list-match")}
              help={t("rivals-list-match-help")}
              bind:checked={listed}
            />
          {/if}
          {#if !pack}
            <Check
              label={t("rivals-rated", { rated: true })}
              help={t("rivals-rated-help")}
              bind:checked={rated}
            />
          {/if}
        {/if}
      {/if}
    </div>
  </div>

  <PackPicker game={game.id} bind:value={packId} onchange={forgetChoices} />
  {#if pack && mode === "bot"}<SettledNote game={game.id} {pack} />{/if}

  <Loading from={fetchCatalogue}>
    {#snippet children(catalogue)}
      {#each order as index (index)}
        <SidePicker
          game={game.id}
          {catalogue}
          seat={index}
          label={pickerLabel(index)}
          open={mode === "online" && index !== seat ? t("page-side-guest") : t("page-side-random")}
          bind:value={sides[index]}
        />
      {/each}
      {#await part(game.id, "Options") then Options}
        {#if Options}
          {#key seat}<div class="panel own">
              <Options
                {catalogue}
                {sides}
                seats={mode === "online" ? [seat] : order}
                host
                bind:options
              />
            </div>{/key}
        {/if}
      {/await}
    {/snippet}
  </Loading>

  <div class="panel pair">
    <ClockPicker bind:value={timing} online={mode === "online"} />
    {#if mode !== "online"}
      <Check label={t("page-real-dice")} help={t("page-real-dice-help")} bind:checked={realDice} />
    {/if}
  </div>

  <StartBar
    label={mode !== "online"
      ? t("page-start")
      : listed || rival
        ? t("rivals-new")
        : t("page-start-online")}
    busy={starting}
    {refusal}
  />
</form>

<style>
  form {
    gap: 1.25rem;
  }

  .pair {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(17rem, 100%), 1fr));
    gap: 0.75rem 1.25rem;
  }

  .own:not(:has(> :global(*))) {
    display: none;
  }
</style>
