<!-- The styles of `server/events/templates/board.html`. Sizes are in ems, to suit a projector. -->
<script lang="ts">
  let { html }: { html: string } = $props();
  let scrolled = 0;

  /** A bracket stays where it was scrolled to, when a result arrives. */
  function keepScroll(board: HTMLElement) {
    void html;
    board.querySelector(".rounds")?.scrollTo(scrolled, 0);
  }
</script>

<div
  class="board"
  {@attach keepScroll}
  onscrollcapture={({ target }) => (scrolled = (target as Element).scrollLeft)}
>
  <!-- eslint-disable-next-line svelte/no-at-html-tags -- The server's template escapes all text. -->
  {@html html}
</div>

<style>
  .board {
    display: flex;
    flex-wrap: wrap;
    gap: 1.25em 2.5em;
  }

  .board :global {
    section {
      flex: 1 18em;
      min-width: 0;
    }

    .bracket {
      flex: 3 36em;
    }

    .corrections,
    .champion {
      flex: 1 100%;
    }

    h2 {
      margin-bottom: 0.4em;
      font-size: 1.25em;
    }

    h3,
    .note,
    thead {
      color: var(--muted);
      font-size: 0.8em;
    }

    .note {
      margin-top: 0.5em;
    }

    table {
      width: 100%;
    }

    th,
    td {
      padding: 0.25em 0.3em;
      text-align: center;
      white-space: nowrap;
    }

    .name {
      width: 50%;
      text-align: left;
      white-space: normal;
      overflow-wrap: anywhere;
    }

    small {
      display: block;
      font-size: 0.75em;
    }

    .won {
      font-weight: 700;
    }

    .champion,
    .next {
      padding: 0.6em 1em;
      border-radius: var(--radius);
      background: var(--gold-soft);
      font-weight: 700;
    }

    .entered ol {
      padding-left: 2em;
      columns: 14em;
      column-gap: 3em;
    }

    .rounds {
      display: flex;
      overflow-x: auto;
    }

    .rounds > div {
      display: grid;
      flex: 1 0 9.5em;
      grid-template: auto 1fr / minmax(0, 1fr);
      min-width: 0;
    }

    .rounds ol {
      display: grid;
      grid: auto-flow 1fr / minmax(0, 1fr);
    }

    .rounds li {
      --line: linear-gradient(var(--line-strong) 0 0) no-repeat;
      align-content: center;
      padding: 0.2em 1em 0.2em 0;
      /* The lines that join two ties to the next. */
      background:
        var(--line) right / 1em 1px,
        var(--line) right var(--towards, bottom) / 1px 50%;
    }

    .rounds li:nth-child(even) {
      --towards: top;
    }

    .rounds li:only-child {
      background: none;
    }

    .tie {
      border: 1px solid var(--line-strong);
      border-radius: var(--radius);
      background: var(--surface);
    }

    .tie p {
      padding: 0.1em 0.5em;
      overflow: hidden;
      line-height: 1.3;
      text-overflow: ellipsis;
      white-space: nowrap;
    }

    tr,
    li {
      break-inside: avoid;
    }

    @media print {
      .rounds > div {
        flex-basis: 0;
        font-size: 0.8em;
        print-color-adjust: exact;
      }

      .tie p {
        white-space: normal;
      }
    }
  }
</style>
