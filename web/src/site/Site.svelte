<!-- The header and footer of every page but a board's. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { listGames } from "$src/api/games";
  import { language, LANGUAGES, optional, t } from "$src/lib/language.svelte";
  import { report } from "$src/lib/overlay.svelte";
  import { route } from "$src/lib/router.svelte";
  import { storedByNewer } from "$src/lib/stored.svelte";
  import { me } from "$src/players/me.svelte";
  import StandingAnswers from "$src/questions/StandingAnswers.svelte";
  import { Button, Dialog, Icon, Refusal } from "$src/ui";
  import type { IconName } from "$src/ui/icons";
  import Notice from "$src/ui/Notice.svelte";
  import Settings from "./Settings.svelte";

  let { children }: { children: Snippet } = $props();
  let adjusting = $state(false);

  const sections: [string, IconName, string][] = $derived([
    ["", "play", t("page-play")],
    ["learn", "learn", t("page-learn")],
    ["rules", "book", t("page-rules")],
    ["odds", "dice", t("page-odds")],
    ["workshop", "edit", t("page-workshop")],
    ["lab", "flask", t("page-lab")],
  ]);
  const here = $derived(sections.find(([name]) => name === route.parts[0])?.[0] ?? "");
  const other = $derived(language.current === "en" ? "es" : "en");
</script>

<div class="site">
  <header class="no-print">
    <a class="brand" href="#/"><img src="icon.svg" alt="" width="32" height="32" />Árbitro</a>
    <nav aria-label={t("page-sections")}>
      {#each sections as [name, icon, label] (name)}
        <a
          href="#/{name}"
          aria-current={name === here && route.parts[0] !== "me" ? "page" : undefined}
        >
          <Icon name={icon} size={19} />{label}
        </a>
      {/each}
    </nav>
    <div class="tools">
      <Button kind="quiet" lang={other} onclick={() => language.choose(other).catch(report)}>
        {LANGUAGES[other]}
      </Button>
      <Button
        kind="quiet"
        icon="settings"
        label={t("page-settings")}
        onclick={() => (adjusting = true)}
      />
      <Button kind="quiet" icon="person" label={t("player-title")} href="#/me" />
    </div>
  </header>

  <main tabindex="-1">
    {#if storedByNewer.size}<Refusal refusal={{ code: "page-storage-newer" }} />{/if}
    <Refusal refusal={me.trouble} />
    {@render children()}
  </main>

  <footer class="no-print muted small">
    <p>
      {t("page-unofficial")}
      {#await listGames() then games}
        {games.map(({ id }) => optional(`${id}-credit`)).join(" ")}
      {:catch}
        …
      {/await}
    </p>
  </footer>
</div>

{#if adjusting}
  <Dialog title={t("page-settings")} onclose={() => (adjusting = false)}>
    <Settings />
    <StandingAnswers />
  </Dialog>
{/if}
<Notice />

<style>
  .site {
    display: grid;
    grid-template: auto 1fr auto / minmax(0, 1fr);
    min-height: 100dvh;
  }

  header {
    display: grid;
    grid-template: "brand tools" 3.25rem "nav nav" 3.25rem / 1fr auto;
    padding-inline: max(0.25rem, (100% - 67.5rem) / 2);
    border-bottom: 1px solid var(--line);
    background: var(--surface);
  }

  header a {
    display: flex;
    align-items: center;
    color: var(--ink);
    text-decoration: none;
    outline-offset: -3px;
  }

  .brand {
    gap: 0.6rem;
    justify-self: start;
    padding-inline: 0.75rem;
    font: 700 1.35rem var(--font-title);
    letter-spacing: -0.02em;
  }

  nav {
    display: flex;
    grid-area: nav;
  }

  nav a {
    flex: auto;
    flex-direction: column;
    gap: 0.1rem;
    justify-content: center;
    min-width: var(--tap);
    color: var(--muted);
    font-size: 0.75rem;
    font-weight: 600;
  }

  nav a:hover,
  nav [aria-current] {
    color: var(--accent);
  }

  nav [aria-current] {
    box-shadow: inset 0 -3px var(--accent);
  }

  .tools {
    display: flex;
    grid-area: tools;
    align-items: center;
  }

  /* The referee's shirt. */
  footer::before {
    display: block;
    height: 6px;
    background: repeating-linear-gradient(90deg, var(--line) 0 10px, transparent 0 20px);
    content: "";
  }

  footer p {
    max-width: 68rem;
    margin-inline: auto;
    padding: 1rem 1rem 1.5rem;
  }

  @media (min-width: 62rem) {
    header {
      grid-template: "brand nav tools" 3.6rem / auto 1fr auto;
    }

    nav {
      margin-left: 1rem;
    }

    nav a {
      flex: none;
      flex-direction: row;
      gap: 0.4rem;
      padding-inline: 0.75rem;
      font-size: 0.95rem;
    }
  }
</style>
