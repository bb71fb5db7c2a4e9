<!-- A modal, open for as long as it is mounted: a sheet on a phone, a card on anything wider. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { t } from "$src/lib/language.svelte";
  import { closeOnBack } from "./backCloses";
  import Button from "./Button.svelte";

  interface Props {
    title: string;
    /** Without it, the dialog can only be answered. */
    onclose?: () => void;
    wide?: boolean;
    children: Snippet;
    actions?: Snippet;
  }

  let { title, onclose, wide, children, actions }: Props = $props();
  const id = $props.id();

  let pressedOutside = false;

  $effect(() => closeOnBack(() => onclose?.()));

  function modal(dialog: HTMLDialogElement) {
    const opener = document.activeElement;
    dialog.showModal();
    return () => (opener instanceof HTMLElement || opener instanceof SVGElement) && opener.focus();
  }
</script>

<!-- It closes on the click and not on the press, or the click would land on what lies beneath. -->
<dialog
  {@attach modal}
  class={{ wide }}
  aria-labelledby={id}
  oncancel={(event) => !onclose && event.preventDefault()}
  onclose={(event) => (onclose ? onclose() : event.currentTarget.showModal())}
  onpointerdown={(event) => (pressedOutside = event.target === event.currentTarget)}
  onclick={(event) => pressedOutside && event.target === event.currentTarget && onclose?.()}
>
  <header>
    <h2 {id} class="grow">{title}</h2>
    {#if onclose}<Button kind="quiet" icon="close" label={t("page-close")} onclick={onclose} />{/if}
  </header>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
  <div class="body stack" tabindex="0" role="group" aria-labelledby={id}>{@render children()}</div>
  {#if actions}<footer class="row">{@render actions()}</footer>{/if}
</dialog>

<style>
  dialog[open] {
    display: flex;
    flex-direction: column;
    width: min(31rem, 100vw - 2rem);
    max-width: none;
    max-height: 88dvh;
    padding: 0;
    border: 1px solid var(--line);
    border-radius: var(--radius-large);
    background: var(--surface);
    color: var(--ink);
    box-shadow: var(--shadow-high);
    font: 1rem/1.45 var(--font);
    text-align: left;
    animation: rise 0.16s ease-out;
  }

  dialog.wide {
    width: min(52rem, 100vw - 2rem);
  }

  dialog::backdrop {
    background: #10151799;
  }

  header {
    display: flex;
    flex: none;
    align-items: center;
    min-height: 3.5rem;
    padding: 0.5rem 0.5rem 0 1.25rem;
  }

  .body {
    padding: 0.5rem 1.25rem 1.25rem;
    overflow-y: auto;
    overscroll-behavior: contain;
    outline-offset: -3px;
  }

  footer {
    justify-content: end;
    padding: 0.75rem 1.25rem max(0.75rem, env(safe-area-inset-bottom));
    border-top: 1px solid var(--line);
  }

  /* The tap that opened it may be doubled, and must not answer it. */
  footer > :global(*) {
    animation: arm 0.4s !important;
  }

  @keyframes arm {
    from,
    to {
      pointer-events: none;
    }
  }

  @media (width < 36rem) {
    dialog[open] {
      width: 100vw;
      margin-bottom: 0;
      border-radius: var(--radius-large) var(--radius-large) 0 0;
    }

    footer > :global(*) {
      flex: auto;
    }
  }

  @keyframes rise {
    from {
      translate: 0 1.5rem;
    }
  }
</style>
