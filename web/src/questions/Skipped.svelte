<!-- Gives the match the player's standing answers, and tells him why he was or was not asked. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { listGames } from "$src/api/games";
  import type { Action } from "$src/games/contract";
  import { useSay } from "$src/lib/naming";
  import type { Match } from "$src/match/match.svelte";
  import Banner from "$src/stage/Banner.svelte";
  import { randomWait, standing } from "./standing.svelte";

  const SHOWN_FOR = 4000;

  /** `hidden` says that the page is out of view. */
  let { match, hidden }: { match: Match; hidden: boolean } = $props();
  let offered = $state.raw<string[]>();
  let passing = $state(false);
  let expired = $state(untrack(() => match.now.skipped.at(-1)?.at));

  const say = useSay();
  const { now, playback, deciding } = $derived(match);
  const { seat, version, status, wait_to_pass } = $derived(now);
  const chosen = $derived(offered?.filter(standing.has).join());
  const latest = $derived(now.skipped.findLast(({ at = 0 }) => at <= playback.shown));
  const noteAt = $derived(latest?.at);
  const upset = $derived(latest?.code === "plan-upset");
  const fresh = $derived(upset ? noteAt === playback.shown && deciding : noteAt !== expired);
  const nothingFits = $derived(now.options.length === 1);

  listGames().then(
    (games) => (offered = games.find(({ id }) => id === now.game)?.standing_answers),
    () => undefined,
  );

  // It does not follow the snapshot, or two devices that disagree would correct each other for ever.
  $effect(() => {
    if (chosen === undefined || seat < 0 || status !== "playing") return;
    untrack(() => {
      const answers = chosen ? chosen.split(",") : [];
      if (chosen !== now.standing.join()) match.send({ type: "standing", answers });
    });
  });

  $effect(() => {
    const timer = setTimeout((at) => (expired = at), SHOWN_FOR, noteAt);
    return () => clearTimeout(timer);
  });

  // The wait starts when he can see the prompt, since only then could he start to think.
  $effect(() => {
    if (!wait_to_pass || !deciding || hidden) return;
    void version;
    const pass = untrack(() => now.default) as Action;
    const over = new Promise<void>((resolve) => setTimeout(resolve, randomWait()));
    let current = true;
    match.hold = async ({ kind }) => {
      if (kind !== pass.kind) return;
      passing = true;
      await over;
    };
    if (nothingFits) over.then(() => current && match.act(pass));
    return () => {
      current = passing = false;
      match.hold = undefined;
    };
  });
</script>

<div>
  {#if wait_to_pass && deciding && (nothingFits || passing)}
    <Banner icon="clock" text={say(nothingFits ? "page-passing" : "page-passing-slowly")} />
  {:else if latest && fresh && !now.standing.some((name) => latest.code.endsWith(name))}
    <Banner icon="alert" text={say(latest.code, latest.params)} />
  {/if}
</div>

<style>
  div {
    display: contents;
    pointer-events: none;
  }
</style>
