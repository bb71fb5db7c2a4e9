<script lang="ts">
  import { t } from "$src/lib/language.svelte";
  import { Button } from "$src/ui";

  interface Props {
    label: string;
    value: string;
    /** One that he is choosing, and not one that he has. */
    fresh?: boolean;
  }

  let { label, value = $bindable(), fresh }: Props = $props();
  let shown = $state(false);
  const id = $props.id();
</script>

<div class="field">
  <label for={id}>{label}</label>
  <div class="row">
    <input
      {id}
      class="grow"
      type={shown ? "text" : "password"}
      autocomplete={fresh ? "new-password" : "current-password"}
      autocapitalize="none"
      spellcheck="false"
      maxlength="200"
      required
      bind:value
    />
    <Button
      icon="eye"
      label={t("player-show-password")}
      aria-pressed={shown}
      onclick={() => (shown = !shown)}
    />
  </div>
  {#if fresh}<p class="muted small">{t("player-new-password-help")}</p>{/if}
</div>
