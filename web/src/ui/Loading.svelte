<!-- Waits for something from the server. A failure says why, and offers another try. -->
<script lang="ts" generics="T">
  import type { Snippet } from "svelte";
  import { t } from "$src/lib/language.svelte";
  import { refusalOf } from "$src/lib/refusal";
  import Button from "./Button.svelte";
  import Refusal from "./Refusal.svelte";

  let { from, children }: { from: () => Promise<T>; children: Snippet<[T]> } = $props();
  let promise = $derived(from());
</script>

{#await promise}
  <p class="muted" role="status">{t("page-loading")}</p>
{:then value}
  {@render children(value)}
{:catch error}
  <div class="row">
    <Refusal refusal={refusalOf(error)} />
    <Button small icon="repeat" onclick={() => (promise = from())}>{t("page-retry")}</Button>
  </div>
{/await}

<style>
  p {
    padding: 2rem;
    text-align: center;
    animation: late 0.6s step-end;
  }

  @keyframes late {
    from {
      visibility: hidden;
    }
  }
</style>
