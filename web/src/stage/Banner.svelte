<!-- Takes the ticker's place with something that needs the user: a hint, an offer, a lost line. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { Icon } from "$src/ui";
  import type { IconName } from "$src/ui/icons";

  interface Props {
    icon: IconName;
    text: string;
    /** Under the text and the buttons. */
    more?: string;
    children?: Snippet;
  }

  let { icon, text, more, children }: Props = $props();
</script>

<div class="banner" role="status">
  <Icon name={icon} />
  <p class="grow">{text}</p>
  {@render children?.()}
  {#if more}<p class="more">{more}</p>{/if}
</div>

<style>
  .banner {
    position: absolute;
    z-index: 2;
    inset: 0 0 auto;
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.4rem;
    align-items: center;
    min-height: 100%;
    padding: 0.1rem 0.3rem 0.1rem 0.6rem;
    border-radius: inherit;
    background: var(--gold-soft);
  }

  p {
    font-size: 0.875rem;
    font-weight: 600;
    line-height: 1.15;
  }

  .more {
    width: 100%;
    padding-block: 0.25rem;
    font-weight: 400;
  }
</style>
