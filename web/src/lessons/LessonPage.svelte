<!-- `#/lesson/GAME/ID` -->
<script lang="ts">
  import { refusalOf } from "$src/lib/refusal";
  import { route } from "$src/lib/router.svelte";
  import DeadEnd from "$src/site/DeadEnd.svelte";
  import Site from "$src/site/Site.svelte";
  import LessonScreen from "./LessonScreen.svelte";
  import { Lesson } from "./lesson.svelte";

  const [, game = "", id = ""] = route.parts;
  const opening = Lesson.open(game, id);
</script>

{#await opening then lesson}
  <LessonScreen {lesson} />
{:catch error}
  <Site><DeadEnd refusal={refusalOf(error)} /></Site>
{/await}
