<script lang="ts">
  import { t } from "$src/lib/language.svelte";
  import Button from "./Button.svelte";
  import Dialog from "./Dialog.svelte";

  interface Props {
    /** The title, and the words on the button that goes ahead. */
    action: string;
    warning: string;
    onconfirm: () => void;
    onclose: () => void;
  }

  let { action, warning, onconfirm, onclose }: Props = $props();

  function confirm() {
    onconfirm();
    onclose();
  }
</script>

<Dialog title={action} {onclose}>
  <p>{warning}</p>
  {#snippet actions()}
    <Button onclick={onclose}>{t("page-cancel")}</Button>
    <Button kind="danger" onclick={confirm}>{action}</Button>
  {/snippet}
</Dialog>
