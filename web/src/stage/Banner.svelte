<!-- Takes the ticker's place with something that needs the user: a hint, an offer, a lost line. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { Icon } from "$src/ui";
  import type { IconName } from "$src/ui/icons";

  let { icon, text, children }: { icon: IconName; text: string; children?: Snippet } = $props();
</script>

<div class="banner" role="status">
  <Icon name={icon} />
  <p class="grow">{text}</p>
  {@render children?.()}
</div>

<style>
  .banner {
    position: absolute;
    z-index: 2;
    inset: 0 0 auto;
    display: flex;
    gap: 0.4rem;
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
</style>
