<!-- Dark on light in either theme, since many cameras read nothing else. -->
<script lang="ts">
  import { api } from "$src/api/client";
  import type { Schemas } from "$src/api/types";
  import { t } from "$src/lib/language.svelte";

  const MARGIN = 4;

  let { text }: { text: string } = $props();

  const outline = (rows: string[]) =>
    rows
      .flatMap((row, y) =>
        [...row.matchAll(/1+/g)].map((run) => `M${run.index} ${y + 0.5}h${run[0].length}`),
      )
      .join("");
</script>

<div>
  {#await api<Schemas["QrCode"]>("/api/qr", { body: { text } }) then { rows }}
    {const side = rows.length + 2 * MARGIN}
    <svg viewBox="-{MARGIN} -{MARGIN} {side} {side}" role="img" aria-label={t("player-qr-code")}>
      <path d={outline(rows)} stroke="#000" shape-rendering="crispEdges" />
    </svg>
  {:catch}
    <!-- The link beside it still works. -->
  {/await}
</div>

<style>
  div {
    width: min(var(--qr, 14rem), 100%);
    aspect-ratio: 1;
    margin-inline: auto;
  }

  svg {
    display: block;
    border-radius: var(--radius);
    background: #fff;
  }
</style>
