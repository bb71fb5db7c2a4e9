<script lang="ts">
  import { t } from "$src/lib/language.svelte";
  import { report } from "$src/lib/overlay.svelte";
  import { chime, push, sound } from "./alerts.svelte";

  let busy = $state(false);

  async function toggle({ currentTarget: box }: { currentTarget: HTMLInputElement }) {
    busy = true;
    await (box.checked ? push.start() : push.stop()).catch(report);
    box.checked = push.on;
    busy = false;
  }
</script>

<div>
  <label class="check">
    <input type="checkbox" bind:checked={sound.value} onchange={() => setTimeout(chime, 100)} />
    {t("page-sound")}
  </label>
  {#if push.possible}
    <label class="check">
      <input type="checkbox" checked={push.on} disabled={busy} onchange={toggle} />
      {t("page-push")}
    </label>
  {/if}
</div>

<style>
  div {
    display: grid;
    grid-column: 1 / -1;
    gap: 0.4rem;
  }
</style>
