<script lang="ts">
  import { t } from "$src/lib/language.svelte";
  import type { Coded } from "$src/lib/refusal";
  import { Button } from "$src/ui";

  let { refusal }: { refusal: Coded } = $props();
</script>

<div class="page narrow">
  <h1>{t("page-dead-end")}</h1>
  <p role="alert">{t(refusal.code, refusal.params)}</p>
  <p><Button kind="primary" href="#/">{t("page-home")}</Button></p>
</div>
