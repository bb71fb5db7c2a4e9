<!-- All that a game must give the page. -->
<script lang="ts">
  import type { BoardProps } from "$src/games/contract";
  import CommitBar from "$src/stage/CommitBar.svelte";

  let { board, prompt, selection }: BoardProps<{ score: number }> = $props();
  const score = { key: "score", label: "Do it", actions: [{ kind: "score" }] };
</script>

<button disabled={!prompt} onclick={() => selection.select(score)}>Score {board.score}</button>
<CommitBar {selection} />
