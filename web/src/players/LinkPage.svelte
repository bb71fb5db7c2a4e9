<!-- `#/sign-in/CODE`. It asks first: anybody can send such a link, and take what a browser has. -->
<script lang="ts">
  import { api } from "$src/api/client";
  import type { Schemas } from "$src/api/types";
  import { t } from "$src/lib/language.svelte";
  import { refusalOf, type Coded } from "$src/lib/refusal";
  import { route } from "$src/lib/router.svelte";
  import DeadEnd from "$src/site/DeadEnd.svelte";
  import { Button, Refusal } from "$src/ui";
  import { me } from "./me.svelte";

  const PATH = "/api/sign-in/link";

  const token = $derived(route.parts[1]?.match(/^[\w-]+/)?.[0] ?? "-");
  let busy = $state(false);
  let refusal = $state.raw<Coded | null>(null);

  async function use(notice: string) {
    await api(PATH, { token, method: "POST" });
    await me.restart(notice);
  }

  async function look() {
    const offer = await api<Schemas["LinkOffer"]>(PATH, { token });
    // Only whoever runs the server can make this kind.
    if (offer.kind === "owner") await use("");
    return offer;
  }

  async function accept() {
    busy = true;
    await use("player-signed-in").catch((error) => (refusal = refusalOf(error)));
    busy = false;
  }
</script>

{#await look() then offer}
  <div class="page narrow">
    <h1>{t("player-link-title", { name: offer.name || null })}</h1>
    {#if offer.already && offer.kind === "device"}
      <p>{t("player-link-already")}</p>
    {:else}
      <p>{t("player-link-help")}</p>
      {#if offer.merges}<p>{t("player-merges")}</p>{/if}
      <Refusal {refusal} />
      <div class="row">
        <Button kind="primary" disabled={busy} onclick={accept}>{t("player-sign-in")}</Button>
        <Button href="#/">{t("page-cancel")}</Button>
      </div>
    {/if}
  </div>
{:catch error}
  <DeadEnd refusal={refusalOf(error)} />
{/await}
