<script lang="ts">
  import type { HTMLButtonAttributes } from "svelte/elements";
  import Icon from "./Icon.svelte";
  import type { IconName } from "./icons";

  interface Props extends HTMLButtonAttributes {
    kind?: "plain" | "primary" | "quiet" | "danger";
    icon?: IconName;
    /** The name of a button that shows only its icon. */
    label?: string;
    href?: string;
    small?: boolean;
    /** Marks the choice that a hint or a lesson points to. */
    hinted?: boolean;
  }

  let { kind = "plain", icon, label, href, small, hinted, children, ...rest }: Props = $props();
</script>

<svelte:element
  this={href ? "a" : "button"}
  type={href ? undefined : "button"}
  {href}
  aria-label={label}
  title={label}
  {...rest}
  class={["button", kind, { compact: small, hinted, square: !children }, rest.class]}
>
  {#if icon}<Icon name={icon} size={small ? 17 : 20} />{/if}
  {@render children?.()}
</svelte:element>

<style>
  .button {
    --size: var(--tap);
    display: inline-flex;
    gap: 0.45em;
    align-items: center;
    justify-content: center;
    min-height: var(--size);
    padding: 0.25em 1em;
    border: 1px solid var(--line-strong);
    border-radius: var(--radius);
    background: var(--surface);
    color: var(--ink);
    font-weight: 600;
    line-height: 1.15;
    text-decoration: none;
    user-select: none;
  }

  .compact {
    padding-inline: 0.7em;
    font-size: 0.875rem;
  }

  .square {
    flex: none;
    width: var(--size);
    padding: 0;
  }

  .primary,
  .button[aria-pressed="true"] {
    border-color: var(--accent);
    background: var(--accent);
    color: var(--on-accent);
  }

  .quiet {
    border-color: transparent;
    background: none;
  }

  .danger {
    border-color: var(--bad);
    color: var(--bad);
  }

  .hinted {
    outline: 3px dashed var(--warn);
    outline-offset: 2px;
  }

  @media (hover: hover) {
    .button:not(:disabled):hover {
      background-image: linear-gradient(#80808024 0 0);
    }
  }

  .button:not(:disabled):active {
    translate: 0 1px;
  }

  .button:disabled,
  .button[aria-disabled="true"] {
    opacity: 0.45;
    cursor: default;
  }
</style>
