<script lang="ts">
  import { t } from "$src/lib/language.svelte";
  import { Button, Dialog } from "$src/ui";

  interface Props {
    title: string;
    name: string;
    onname: (name: string) => void;
    onclose: () => void;
  }

  let { title, name, onname, onclose }: Props = $props();
  const id = $props.id();

  function submit(event: SubmitEvent) {
    event.preventDefault();
    onname(name.trim());
    onclose();
  }

  // After the dialog has opened, and put the focus on its first button.
  function select(input: HTMLInputElement) {
    queueMicrotask(() => (input.focus(), input.select()));
  }
</script>

<Dialog {title} {onclose}>
  <form {id} onsubmit={submit}>
    <label class="field">
      <span>{t("workshop-pack-name")}</span>
      <input {@attach select} bind:value={name} required pattern=".*\S.*" maxlength="60" />
    </label>
  </form>
  {#snippet actions()}
    <Button onclick={onclose}>{t("page-cancel")}</Button>
    <Button kind="primary" type="submit" form={id}>{t("workshop-save")}</Button>
  {/snippet}
</Dialog>
