<!-- The passing notice. As a popover it shows above dialogs too. -->
<script lang="ts">
  import { t } from "$src/lib/language.svelte";
  import { useSay } from "$src/lib/naming";
  import { overlay } from "$src/lib/overlay.svelte";
  import Button from "./Button.svelte";
  import Icon from "./Icon.svelte";
  import RuleLink from "./RuleLink.svelte";

  const say = useSay();

  function pop(element: HTMLElement) {
    element.showPopover?.();
    const expire = () => !element.matches(":focus-within") && overlay.dismiss();
    const timer = setInterval(expire, overlay.notice?.bad ? 9000 : 3000);
    return () => clearInterval(timer);
  }
</script>

{#key overlay.notice}
  {#if overlay.notice}
    {const { message, bad } = $derived(overlay.notice)}
    <div {@attach pop} popover="manual" role="alert" class={["notice", { bad }]}>
      <Icon name={bad ? "alert" : "check"} />
      <span class="grow">{say(message.code, message.params)}</span>
      <RuleLink rule={message.rule} />
      <Button kind="quiet" small icon="close" label={t("page-close")} onclick={overlay.dismiss} />
    </div>
  {/if}
{/key}

<style>
  .notice {
    position: fixed;
    inset: 2.9rem 0 auto;
    display: flex;
    gap: 0.5rem;
    align-items: center;
    width: fit-content;
    max-width: min(36rem, 100vw - 0.75rem);
    margin: 0 auto;
    padding: 0.3rem 0.2rem 0.3rem 0.75rem;
    border: 1px solid;
    border-radius: var(--radius);
    background: var(--good-soft);
    color: var(--good);
    box-shadow: var(--shadow-high);
    font-size: 0.9rem;
    font-weight: 500;
    line-height: 1.25;
  }

  .bad {
    background: var(--bad-soft);
    color: var(--bad);
  }
</style>
