<!-- All that a game must give the page. -->
<script lang="ts">
  import type { BoardProps } from "$src/games/contract";

  let { board, prompt, act }: BoardProps<{ score: number }> = $props();
</script>

<button disabled={!prompt} onclick={() => act({ kind: "score" })}>Score {board.score}</button>
