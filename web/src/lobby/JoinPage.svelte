<!-- `#/join/ID/CODE`: an invitation, or a seat moving to this device. Looking does not use it up. -->
<script lang="ts">
  import { api } from "$src/api/client";
  import { catalogueIn, sideLabel } from "$src/api/games";
  import type { Schemas } from "$src/api/types";
  import { part } from "$src/games/parts";
  import { t } from "$src/lib/language.svelte";
  import { refusalOf, type Coded } from "$src/lib/refusal";
  import { go, route } from "$src/lib/router.svelte";
  import { settings } from "$src/lib/settings.svelte";
  import { randomId, StorageItem } from "$src/lib/storage";
  import { nameTab } from "$src/lib/tab.svelte";
  import { withWholeDetails } from "$src/match/details";
  import DeadEnd from "$src/site/DeadEnd.svelte";
  import { Button } from "$src/ui";
  import SidePicker from "./SidePicker.svelte";
  import StartBar from "./StartBar.svelte";
  import MatchDetails from "./MatchDetails.svelte";
  import { matchPath, seatTokens } from "./seatTokens.svelte";

  interface Attempt {
    code: string;
    key: string;
  }

  const id = $derived(route.parts[1] ?? "");
  const code = $derived(route.parts[2] ?? "");
  let side = $state("");
  let options = $state<Record<string, unknown>>({});
  let joining = $state(false);
  let refusal = $state.raw<Coded | null>(null);

  const lastAttempt = new StorageItem<Attempt | null>("joining", null);
  const attempt = () => [lastAttempt.read().value].find((made) => made?.code === code);
  const enter = () => go(`#/match/${id}`, { replace: true });

  /** The key is saved before it is sent, so that a lost answer does not lose the seat. */
  async function claim() {
    const key = attempt()?.key ?? randomId();
    lastAttempt.write({ code, key });
    const body = { name: settings.name.value.trim(), side: side || null, options, key };
    seatTokens.keep(await api<Schemas["Seated"]>(matchPath(id, "/join"), { token: code, body }));
    lastAttempt.write(null);
    enter();
  }

  async function look(): Promise<Schemas["Invitation"] | void> {
    const token = code;
    const seated = await seatTokens.fetch(id);
    const asking = api<Schemas["Invitation"]>(matchPath(id, "/invitation"), { token });
    // A used link still leads the one who used it to the match.
    return asking.then(withWholeDetails, (error) => {
      if (attempt()) return claim();
      if (seated) return enter();
      throw error;
    });
  }

  async function submit(event: Event) {
    event.preventDefault();
    joining = true;
    await claim().catch((error) => (refusal = refusalOf(error)));
    joining = false;
  }

  nameTab(() => t("page-link-invitation"));
</script>

{#await look() then offer}
  {#if offer}
    {const { match, details } = $derived(offer)}
    {const [seat] = $derived(match.seats)}
    {const moving = $derived(offer.kind === "transfer")}
    <MatchDetails
      title={moving ? t("page-join-transfer") : match.event ? t("event-match") : t("page-join")}
      {match}
      {details}
    >
      {#if seatTokens.tokenOf(id)}
        <p>{t("page-join-own")}</p>
        <Button kind="primary" onclick={enter}>{t("page-open-match")}</Button>
      {:else}
        <form class="stack" onsubmit={submit}>
          {#if moving}
            <p>{t("page-link-transfer-help")}</p>
          {:else}
            {#if !match.event}
              <label class="field">
                <span>{t("page-your-name")}</span>
                <input bind:value={settings.name.value} maxlength="40" autocomplete="nickname" />
              </label>
            {/if}
            {#if match.players[seat].side === null}
              <SidePicker
                game={match.game}
                catalogue={catalogueIn(details)}
                {seat}
                label={sideLabel(match.game)}
                open={t("page-side-random")}
                bind:value={side}
              />
            {/if}
            {#await part(match.game, "Options") then Options}
              {#if Options}
                <Options
                  catalogue={catalogueIn(details)}
                  sides={match.players.map((player) => player.side ?? side)}
                  seats={match.seats}
                  host={false}
                  bind:options
                />
              {/if}
            {/await}
          {/if}
          <StartBar label={t("page-join-take")} busy={joining} {refusal} />
        </form>
      {/if}
    </MatchDetails>
  {/if}
{:catch error}
  <DeadEnd refusal={refusalOf(error)} />
{/await}
