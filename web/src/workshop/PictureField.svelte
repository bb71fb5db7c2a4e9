<script lang="ts">
  import { api } from "$src/api/client";
  import type { Schemas } from "$src/api/types";
  import { t } from "$src/lib/language.svelte";
  import { report } from "$src/lib/overlay.svelte";
  import { pictureAddress } from "$src/packs/pictures";
  import { Button, FileButton } from "$src/ui";

  /** Twice what the server keeps, which leaves the last, careful reduction to it. */
  const LONGEST_SIDE = 1280;
  const LARGE_BYTES = 1 << 20;

  interface Props {
    hash?: string | null;
    label?: string;
    onchange: (hash?: string) => unknown;
  }

  let { hash, label = t("packs-picture"), onchange }: Props = $props();
  let busy = $state(false);

  /** A phone's photo can be too large to send, or in a format that only its browser reads. */
  async function reduced(file: File): Promise<Blob> {
    const image = await createImageBitmap(file);
    const scale = Math.min(1, LONGEST_SIDE / Math.max(image.width, image.height));
    const [width, height] = [image.width, image.height].map((side) => Math.ceil(side * scale));
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    const context = Object.assign(canvas.getContext("2d")!, { imageSmoothingQuality: "high" });
    context.drawImage(image, 0, 0, width, height);
    image.close();
    const type = /png|webp|gif/.test(file.type) ? "image/png" : "image/jpeg";
    return new Promise((resolve) => canvas.toBlob((blob) => resolve(blob ?? file), type, 0.92));
  }

  async function choose(file: File) {
    busy = true;
    try {
      const asItIs = file.size < LARGE_BYTES && !/hei[cf]/.test(file.type);
      const body = asItIs ? file : await reduced(file).catch(() => file);
      await onchange((await api<Schemas["StoredPicture"]>("/api/pictures", { body })).hash);
    } catch (error) {
      report(error);
    }
    busy = false;
  }
</script>

<div class="field" role="group" aria-label={label} aria-busy={busy}>
  <span>{label}</span>
  <div class="row">
    {#if hash}<img src={pictureAddress(hash)} alt="" loading="lazy" />{/if}
    <FileButton accept="image/*" onfile={choose}>
      {busy ? t("page-loading") : hash ? t("packs-change-picture") : t("packs-add-picture")}
    </FileButton>
    {#if hash}
      <Button icon="trash" label={t("packs-remove-picture")} onclick={() => onchange()} />
    {/if}
  </div>
</div>

<style>
  img {
    width: 3.5rem;
    height: 3.5rem;
    border-radius: var(--radius);
    object-fit: cover;
  }
</style>
