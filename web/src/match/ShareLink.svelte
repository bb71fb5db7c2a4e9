<script lang="ts">
  import { t } from "$src/lib/language.svelte";
  import { notify } from "$src/lib/overlay.svelte";
  import { shareable } from "$src/players/me.svelte";
  import QrCode from "$src/players/QrCode.svelte";
  import { Button } from "$src/ui";

  interface Props {
    label: string;
    help: string;
    hash: string;
    /** Show it as a QR code too, for a phone in the same room. */
    qr?: boolean;
  }

  let { label, help, hash, qr }: Props = $props();
  let input: HTMLInputElement;

  const id = $props.id();
  const url = $derived(shareable(hash));

  async function copy() {
    input.select();
    try {
      await navigator.clipboard.writeText(url);
    } catch {
      // A club's server on plain HTTP has no clipboard interface.
      if (!document.execCommand("copy")) return;
    }
    notify({ code: "page-copied" });
  }
</script>

<div class="field">
  <label for={id}>{label}</label>
  <div class="row">
    <input
      {id}
      bind:this={input}
      class="grow"
      readonly
      value={url}
      onfocus={() => input.select()}
    />
    <Button icon="copy" onclick={copy}>{t("page-copy")}</Button>
    {#if "share" in navigator}
      <Button
        icon="upload"
        label={t("page-share")}
        onclick={() => navigator.share({ url }).catch(() => undefined)}
      />
    {/if}
  </div>
  <p class="muted small">{help}</p>
  {#if qr}<QrCode text={url} />{/if}
</div>
