<!-- The organiser's list of entrants: adding, renaming and dropping them. -->
<script lang="ts">
  import { listGames } from "$src/api/games";
  import type { Schemas } from "$src/api/types";
  import { language, t } from "$src/lib/language.svelte";
  import { report } from "$src/lib/overlay.svelte";
  import ShareLink from "$src/match/ShareLink.svelte";
  import FormDialog from "$src/players/FormDialog.svelte";
  import { Button, Check, Dialog } from "$src/ui";
  import type { OpenEvent, View } from "./event.svelte";

  interface Props {
    event: OpenEvent;
    view: View;
    entrants: Schemas["EntrantView"][];
    onclose: () => void;
  }

  let { event, view, entrants, onclose }: Props = $props();
  let text = $state("");
  let edited = $state<Schemas["EntrantView"] | null>(null);

  const add = (body: object) =>
    event.change("POST", "/entrants", { ...body, language: language.current });
  const addNames = () =>
    add({ names: text.split("\n").filter((line) => line.trim()) }).then(() => (text = ""), report);
</script>

<Dialog title={t("event-players")} {onclose}>
  {#if view.takes_entries}
    {#if view.settings.format !== "ladder"}
      <label class="field">
        <span>{t("event-add-names")}</span>
        <textarea rows="3" bind:value={text}></textarea>
      </label>
      <Button disabled={event.busy || !text.trim()} onclick={addNames}>{t("event-add")}</Button>
    {/if}
    <fieldset class="row">
      <legend>{t("event-add-bot")}</legend>
      {#await listGames() then games}
        {#each games.find(({ id }) => id === view.settings.game)!.bots as bot (bot)}
          <Button icon="plus" onclick={() => add({ bots: [bot] }).catch(report)}>
            {t("page-bot-level", { bot })}
          </Button>
        {/each}
      {/await}
    </fieldset>
  {/if}
  {#each entrants as entrant (entrant.number)}
    {const { name, active } = $derived(entrant)}
    <div class="row">
      <span class="grow">{active ? name : t("club-dropped-name", { name })}</span>
      <Button
        icon="edit"
        label={t("event-edit", { name })}
        onclick={() => (edited = { ...entrant })}
      />
    </div>
  {/each}
</Dialog>

{#if edited}
  {const { number, name, active, code, player } = $derived(edited)}
  <FormDialog
    title={t("event-entrant")}
    action={t("player-save")}
    submit={() => event.change("PATCH", `/entrants/${number}`, { name, active })}
    onclose={() => (edited = null)}
  >
    <label class="field">
      <span>{t("event-name")}</span>
      <input bind:value={edited.name} maxlength="80" required />
    </label>
    <Check label={t("event-active")} help={t("event-active-help")} bind:checked={edited.active} />
    {#if code}
      <ShareLink
        label={t("event-personal")}
        help={t("event-personal-help")}
        hash="#/event/{view.id}/{code}"
        qr
      />
    {:else if player}
      <Button icon="person" href="#/player/{player}">{t("rivals-history")}</Button>
    {/if}
  </FormDialog>
{/if}
