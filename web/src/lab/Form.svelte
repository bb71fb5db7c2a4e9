<!-- What to simulate. -->
<script lang="ts" module>
  /** Outlives the form, so that the next simulation starts from the last one. */
  const draft = $state({
    game: "",
    comparing: false,
    before: "",
    after: "",
    sides: ["", ""],
    bots: ["standard", "standard"],
    matches: 500,
    seed: 0,
  });
</script>

<script lang="ts">
  import { untrack } from "svelte";
  import { api } from "$src/api/client";
  import { catalogueIn, type GameInfo } from "$src/api/games";
  import type { Details } from "$src/api/types";
  import type { Catalogue, Named } from "$src/games/contract";
  import { language, t } from "$src/lib/language.svelte";
  import { packs } from "$src/lib/packs.svelte";
  import { refusalOf, type Coded } from "$src/lib/refusal";
  import { go, route } from "$src/lib/router.svelte";
  import { Button, Refusal, Segmented } from "$src/ui";
  import { jobs } from "./jobs";

  const MOST_MATCHES = 20_000;
  const LADDER = ["random", "novice", "standard", "expert-fast", "expert"];

  let { games }: { games: GameInfo[] } = $props();
  let sides = $state<Named[]>([]);
  let refusal = $state<Coded | null>(null);
  let starting = $state(false);

  function chooseGame(game: string, after = "") {
    Object.assign(draft, { game, before: "", after, sides: ["", ""] });
  }

  untrack(() => {
    const linked = packs.find(route.param("pack"));
    const lost = [draft.before, draft.after].some((id) => id && !packs.find(id));
    if (linked) chooseGame(linked.game, linked.id);
    else if (!draft.game || lost) chooseGame(draft.game || games[0].id);
  });

  const own = $derived(packs.of(draft.game));
  const chosen = $derived(
    (draft.comparing ? [draft.before, draft.after] : [draft.after]).map(packs.find),
  );
  const same = $derived(draft.comparing && draft.before === draft.after);

  async function sidesOf(game: string, id: string | undefined): Promise<Named[]> {
    const query = { language: language.current };
    const pack = id && (await packs.textOf(id));
    const catalogue = pack
      ? catalogueIn(await api<Details>(`/api/games/${game}/details`, { body: { pack } }))
      : await api<Catalogue>(`/api/games/${game}/catalogue`, { query });
    return catalogue.sides;
  }

  $effect(() => {
    let current = true;
    void language.current;
    refusal = null;
    Promise.all(chosen.map((pack) => sidesOf(draft.game, pack?.id))).then(
      (lists) => {
        if (!current) return;
        // Only a side that is in both versions can be compared.
        sides = lists[lists.length - 1].filter(({ id }) => lists[0].some((side) => side.id === id));
        draft.sides = draft.sides.map((id) => (sides.some((side) => side.id === id) ? id : ""));
      },
      (error) => current && (refusal = refusalOf(error)),
    );
    return () => (current = false);
  });

  async function start(event: SubmitEvent) {
    event.preventDefault();
    starting = true;
    try {
      const { game, matches, seed, sides, bots } = draft;
      const id = await jobs.start({
        game,
        matches,
        seed,
        packs: await Promise.all(chosen.map((pack) => (pack ? packs.textOf(pack.id) : null))),
        sides: [sides[0] || null, sides[1] || null],
        bots: [bots[0], bots[1]],
      });
      go(`#/lab/${id}`);
    } catch (error) {
      refusal = refusalOf(error);
    }
    starting = false;
  }
</script>

{#snippet content(label: string, key: "before" | "after")}
  <label class="field">
    <span>{label}</span>
    <select bind:value={draft[key]}>
      <option value="">{t("lab-house-content")}</option>
      {#each own as pack (pack.id)}<option value={pack.id}>{pack.name}</option>{/each}
    </select>
  </label>
{/snippet}

<form class="panel stack" onsubmit={start}>
  <div class="pair wide">
    <Segmented
      label={t("page-game")}
      options={games.map(({ id }) => ({ value: id, label: t(`${id}-title`) }))}
      value={draft.game}
      onchange={chooseGame}
    />
    <Segmented
      label={t("lab-page-question")}
      options={[
        { value: false, label: t("lab-page-balance") },
        { value: true, label: t("lab-page-compare") },
      ]}
      bind:value={draft.comparing}
      onchange={(comparing) => comparing && (draft.after ||= own[0]?.id ?? "")}
    />
  </div>
  <div class="pair wide">
    {#if draft.comparing}{@render content(t("lab-before"), "before")}{/if}
    {@render content(draft.comparing ? t("lab-after") : t("lab-content"), "after")}
  </div>
  {#if !own.length}
    <p class="muted small">
      {t("lab-page-no-packs")} <a href="#/workshop">{t("lab-page-to-workshop")}</a>
    </p>
  {:else if same}
    <p class="muted small">{t("lab-page-same")}</p>
  {/if}
  <div class="pair">
    {#each [t("lab-home"), t("lab-away")] as label, seat (seat)}
      <label class="field">
        <span>{label}</span>
        <select bind:value={draft.sides[seat]}>
          <option value="">{t("lab-drawn-side")}</option>
          {#each sides as side (side.id)}<option value={side.id}>{side.name}</option>{/each}
        </select>
      </label>
    {/each}
    {#each [t("lab-page-home-bot"), t("lab-page-away-bot")] as label, seat (seat)}
      <label class="field">
        <span>{label}</span>
        <select bind:value={draft.bots[seat]}>
          {#each LADDER as bot (bot)}<option value={bot}>
              {t("page-bot-level", { bot })}
            </option>{/each}
        </select>
      </label>
    {/each}
    <label class="field">
      <span>{t("lab-matches")}</span>
      <input type="number" required min="1" max={MOST_MATCHES} bind:value={draft.matches} />
    </label>
    <label class="field">
      <span>{t("lab-seed")}</span>
      <input type="number" required min="0" max="999999999" bind:value={draft.seed} />
    </label>
  </div>
  <p class="muted small">{t("lab-page-advice")}</p>
  <Refusal {refusal} />
  <Button kind="primary" type="submit" icon="flask" disabled={starting || same}>
    {t("lab-page-start")}
  </Button>
</form>

<style>
  form {
    --gap: 1rem;
  }

  .pair {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 1rem;
  }

  @media (max-width: 36rem) {
    .wide {
      grid-template-columns: minmax(0, 1fr);
    }
  }
</style>
