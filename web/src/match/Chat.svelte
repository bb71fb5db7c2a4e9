<script lang="ts">
  import { playerName } from "$src/api/games";
  import { t } from "$src/lib/language.svelte";
  import ScrollToEnd from "$src/stage/ScrollToEnd.svelte";
  import { Button } from "$src/ui";
  import type { Match } from "./match.svelte";

  let { match }: { match: Match } = $props();
  // The server refuses these, and a pasted text may bring them.
  const CONTROLS = /[\p{Cc}\u2028-\u202e\u2066-\u2069]/gu;
  let draft = $state("");

  async function submit(event: Event) {
    event.preventDefault();
    const text = draft.replace(CONTROLS, " ").trim();
    draft = "";
    if (text && !(await match.send({ type: "chat", text }))) draft ||= text;
  }
</script>

<ScrollToEnd label={t("page-chat")} lines={match.chat.length}>
  <div role="log" class="small">
    {#each match.chat as { seat, text }, index (index)}
      <p class="seat-{seat}">
        <b><bdi>{playerName(match.now.players[seat], seat)}</bdi></b>
        {text}
      </p>
    {:else}
      <p class="muted">{t("page-chat-empty")}</p>
    {/each}
  </div>
</ScrollToEnd>
<form class="row" onsubmit={submit}>
  <input
    class="grow"
    bind:value={draft}
    maxlength="500"
    autocomplete="off"
    enterkeyhint="send"
    aria-label={t("page-chat-message")}
    placeholder={t("page-chat-message")}
  />
  <Button type="submit" icon="right" label={t("page-chat-send")} />
</form>

<style>
  p {
    padding: 0.15rem 0.4rem;
    overflow-wrap: anywhere;
  }

  b {
    color: var(--seat);
  }
</style>
