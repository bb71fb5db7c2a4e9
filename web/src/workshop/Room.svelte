<!-- Where packs are kept, and how much room they take. -->
<script lang="ts">
  import { api } from "$src/api/client";
  import { number, t } from "$src/lib/language.svelte";
  import { report } from "$src/lib/overlay.svelte";
  import { packs } from "$src/lib/packs.svelte";
  import { Button, Confirm } from "$src/ui";

  let deleting = $state(false);

  const megabytes = (bytes: number) => number(Math.ceil((10 * bytes) / 2 ** 20) / 10, 1);
</script>

{#if packs.list?.used_bytes}
  {const { used_bytes, most_bytes, unused_picture_bytes } = $derived(packs.list)}
  <div class="row">
    <p class="muted small">
      {t("packs-kept", { used: megabytes(used_bytes), most: megabytes(most_bytes) })}
    </p>
    {#if unused_picture_bytes}
      <Button small kind="quiet" icon="trash" onclick={() => (deleting = true)}>
        {t("packs-delete-unused")}
      </Button>
    {/if}
  </div>
{/if}
{#if deleting}
  <Confirm
    action={t("packs-delete-unused")}
    warning={t("packs-delete-unused-warning")}
    onconfirm={() => api("/api/pictures", { method: "DELETE" }).then(packs.changed, report)}
    onclose={() => (deleting = false)}
  />
{/if}
