<!-- Pick a colour, then tap or drag over squares. Arrow keys move, and Space paints. -->
<script lang="ts">
  import { t } from "$src/lib/language.svelte";
  import { Button, Segmented, takesDrags } from "$src/ui";
  import { label } from "./vocabulary";
  import { CENTRE, SIDE, toGrid, toZone } from "./zone";

  let { value = $bindable() }: { value: string } = $props();

  const COLOURS: Record<string, string> = { G: "green", Y: "yellow", R: "red", ".": "blank" };
  const MARKS: Record<string, string> = { G: "▲", Y: "●", R: "▼", ".": "", "^": "↑" };
  const STEPS: Record<string, number> = {
    ArrowLeft: -1,
    ArrowRight: 1,
    ArrowUp: -SIDE,
    ArrowDown: SIDE,
  };

  let brush = $state("G");
  let mirror = $state(true);
  let focused = $state(CENTRE - SIDE);
  let stroke: string | undefined;
  const grid = $derived(toGrid(value));

  /** Painting a square with its own colour clears it. */
  const inkFor = (at: number) => (grid[at] === brush ? "." : brush);

  function paint(at: number, ink: string) {
    if (at === CENTRE) return;
    const twin = at + SIDE - 1 - 2 * (at % SIDE);
    value = toZone(grid.with(at, ink).with(mirror ? twin : at, ink));
  }

  function press(event: PointerEvent & { currentTarget: HTMLElement }, at: number) {
    if (event.button) return;
    // A touch is captured by the square that it began on, and would reach no other.
    event.currentTarget.releasePointerCapture(event.pointerId);
    paint(at, (stroke = inkFor(at)));
  }

  function move(event: KeyboardEvent & { currentTarget: HTMLElement }, at: number) {
    if (!(event.key in STEPS)) return;
    event.preventDefault();
    const squares = event.currentTarget.parentElement!.children;
    (squares[at + STEPS[event.key]] as HTMLElement | undefined)?.focus();
  }

  function nameOf(at: number): string {
    if (at === CENTRE) return t("kumite-workshop-zone-user");
    const [ahead, right] = [3 - Math.floor(at / SIDE), (at % SIDE) - 3];
    const parts = [
      ahead &&
        t("kumite-workshop-zone-way", {
          way: ahead > 0 ? "ahead" : "behind",
          count: Math.abs(ahead),
        }),
      right &&
        t("kumite-workshop-zone-way", {
          way: right > 0 ? "right" : "left",
          count: Math.abs(right),
        }),
    ];
    return `${parts.filter(Boolean).join(", ")}: ${t("kumite-workshop-zone-colour", { colour: COLOURS[grid[at]] })}`;
  }
</script>

<svelte:window
  onpointerup={() => (stroke = undefined)}
  onpointercancel={() => (stroke = undefined)}
/>

<section class="panel stack">
  <h2>{label("zone")}</h2>
  <div class="painter">
    <div class="grid" role="group" aria-label={label("zone")} {@attach takesDrags}>
      {#each grid as square, at (at)}
        <button
          type="button"
          class={COLOURS[square] ?? "user"}
          tabindex={at === focused ? 0 : -1}
          aria-label={nameOf(at)}
          onpointerdown={(event) => press(event, at)}
          onpointerenter={() => stroke && paint(at, stroke)}
          onclick={(event) => !event.detail && paint(at, inkFor(at))}
          onkeydown={(event) => move(event, at)}
          onfocus={() => (focused = at)}
        >
          {MARKS[square]}
        </button>
      {/each}
    </div>
    <div class="stack tools">
      <Segmented
        label={t("kumite-workshop-zone-brush")}
        options={Object.entries(COLOURS).map(([value, colour]) => ({
          value,
          label: `${MARKS[value]} ${t("kumite-workshop-zone-colour", { colour })}`,
        }))}
        bind:value={brush}
      />
      <div class="row">
        <label class="check grow">
          <input type="checkbox" bind:checked={mirror} />{t("kumite-workshop-zone-mirror")}
        </label>
        <Button small icon="trash" onclick={() => (value = "")}>{t("workshop-clear")}</Button>
      </div>
      <p class="muted small">{t("kumite-workshop-zone-help")}</p>
    </div>
  </div>
</section>

<style>
  .painter {
    display: flex;
    flex-wrap: wrap;
    gap: 1rem;
    justify-content: center;
  }

  .tools {
    flex: 1 1 17rem;
  }

  .grid {
    display: grid;
    grid-template-columns: repeat(7, 1fr);
    gap: 3px;
    align-self: start;
    width: min(100%, 19.5rem);
    touch-action: none;
    user-select: none;
  }

  button {
    aspect-ratio: 1;
    padding: 0;
    border: 1px solid var(--line);
    border-radius: 5px;
    background: var(--sunken);
    font-size: 1.1rem;
    font-weight: 800;
    line-height: 1;
    outline-offset: -1px;
    touch-action: none;
  }

  .green {
    background: #23793f;
    color: #fff;
  }

  .yellow {
    background: #f4c24b;
    color: #2a2003;
  }

  .red {
    background: #bf3424;
    color: #fff;
  }

  .user {
    background: var(--ink);
    color: var(--surface);
    cursor: default;
  }
</style>
