<script lang="ts">
  import { t } from "$src/lib/language.svelte";
  import { Button } from "$src/ui";

  let { id, game }: { id: string; game: string } = $props();
</script>

<Button small icon="play" href="#/new/{game}?pack={id}">{t("workshop-play")}</Button>
<Button small icon="flask" href="#/lab?pack={id}">{t("workshop-to-lab")}</Button>
