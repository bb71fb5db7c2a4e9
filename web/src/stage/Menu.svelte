<script lang="ts">
  import type { Snippet } from "svelte";
  import { playerNames } from "$src/api/games";
  import type { Details, Player } from "$src/api/types";
  import { t } from "$src/lib/language.svelte";
  import Reference from "$src/rules/Reference.svelte";
  import Settings from "$src/site/Settings.svelte";
  import { Button, Dialog } from "$src/ui";
  import type { Playback } from "./playback.svelte";
  import PackSummary from "./PackSummary.svelte";
  import Luck from "./Luck.svelte";
  import Seats from "./Seats.svelte";

  interface Props {
    playback: Playback;
    details: Details;
    players: Player[];
    you?: number;
    onclose: () => void;
    children: Snippet;
  }

  let { playback, details, players, you, onclose, children }: Props = $props();
  let showing = $state<"luck" | "rules" | null>(null);
</script>

{#if showing === "luck"}
  <Dialog title={t("page-luck")} wide {onclose}>
    <Luck events={playback.events.slice(0, playback.shown)} names={playerNames(players, you)} />
  </Dialog>
{:else if showing === "rules"}
  <Dialog title={t("page-rules")} wide {onclose}>
    <div class="book"><Reference game={playback.game} /></div>
  </Dialog>
{:else}
  <Dialog title={t(`${playback.game}-title`)} {onclose}>
    <Seats {players} {details} {you} />
    {#if details.pack !== null}<PackSummary game={playback.game} {details} />{/if}
    <div class="choices">
      <Button icon="book" onclick={() => (showing = "rules")}>{t("page-rules")}</Button>
      <Button icon="dice" onclick={() => (showing = "luck")}>{t("page-luck")}</Button>
      {@render children()}
    </div>
    <Settings />
  </Dialog>
{/if}

<style>
  .choices {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.4rem;
  }

  .book {
    min-height: 70dvh;
  }
</style>
