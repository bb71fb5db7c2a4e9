<script lang="ts">
  import type { Component } from "svelte";
  import { overlay } from "./lib/overlay.svelte";
  import { Refused } from "./lib/refusal";
  import { route } from "./lib/router.svelte";
  import { settings } from "./lib/settings.svelte";
  import Home from "./lobby/Home.svelte";
  import { seatTokens } from "./lobby/seatTokens.svelte";
  import RuleDialog from "./rules/RuleDialog.svelte";
  import DeadEnd from "./site/DeadEnd.svelte";
  import Site from "./site/Site.svelte";
  import { Loading } from "./ui";

  type Load = () => Promise<{ default: Component }>;

  const club = () => import("./club/Page.svelte");

  /** Inside the site's header and footer. They follow the rest of the route themselves. */
  const pages = new Map<string, Load>([
    ["", async () => ({ default: Home })],
    ["new", () => import("./lobby/NewMatchPage.svelte")],
    ["join", () => import("./lobby/JoinPage.svelte")],
    ["learn", () => import("./lessons/LessonsPage.svelte")],
    ["rules", () => import("./rules/RulesPage.svelte")],
    ["odds", () => import("./odds/OddsPage.svelte")],
    ["workshop", () => import("./workshop/Page.svelte")],
    ["me", () => import("./players/PlayerPage.svelte")],
    ["sign-in", () => import("./players/LinkPage.svelte")],
    ["rivals", club],
    ["player", club],
    ["events", club],
    ["new-event", club],
    ["event", club],
    ["companion", () => import("./companion/CompanionPage.svelte")],
    ["lab", () => import("./lab/Page.svelte")],
  ]);

  async function ownMatch() {
    const token = seatTokens.fetch(route.parts[1] ?? "-");
    return (await Promise.all([import("./match/MatchPage.svelte"), token]))[0];
  }

  const replay = () => import("./replay/ReplayPage.svelte");

  /** They take the whole window, and start afresh for each route. */
  const screens = new Map<string, Load>([
    ["match", ownMatch],
    ["watch", () => import("./match/MatchPage.svelte")],
    ["board", club],
    ["table", () => import("./companion/TablePage.svelte")],
    ["lesson", () => import("./lessons/LessonPage.svelte")],
    ["puzzles", () => import("./replay/Puzzles.svelte")],
    ["replay", replay],
    ["review", replay],
    // The review took in the page that this led to.
    ["luck", replay],
  ]);

  const section = $derived(route.parts[0] ?? "");
  const path = $derived(route.parts.join("/"));

  const fetched = (load: Load) => () =>
    load().catch((error) => {
      throw error instanceof Refused ? error : new Refused({ code: "page-stale" });
    });

  $effect(() => {
    document.documentElement.dataset.theme = settings.dark ? "dark" : "light";
  });

  $effect(() => {
    void section;
    scrollTo(0, 0);
    overlay.rule = null;
  });
</script>

{#snippet loaded(load: Load)}
  <Loading from={fetched(load)}>
    {#snippet children({ default: Page })}<Page />{/snippet}
  </Loading>
{/snippet}

{#if screens.has(section)}
  {#key path}{@render loaded(screens.get(section)!)}{/key}
{:else}
  <Site>
    {#key section}
      {#if pages.get(section)}
        {@render loaded(pages.get(section)!)}
      {:else}
        <DeadEnd refusal={{ code: "page-not-found" }} />
      {/if}
    {/key}
  </Site>
{/if}

{#if overlay.rule}<RuleDialog id={overlay.rule} />{/if}
