<!-- A form in a dialog. If it is refused, it stays open, with what was typed and the reason. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { refusalOf, type Coded } from "$src/lib/refusal";
  import { Button, Dialog, Refusal } from "$src/ui";

  interface Props {
    title: string;
    action?: string;
    kind?: "primary" | "danger";
    submit: () => Promise<void>;
    onclose: () => void;
    children: Snippet;
  }

  let { title, action = title, kind = "primary", submit, onclose, children }: Props = $props();
  let busy = $state(false);
  let refusal = $state.raw<Coded | null>(null);

  async function onsubmit(event: Event) {
    event.preventDefault();
    [busy, refusal] = [true, null];
    await submit().then(onclose, (error) => (refusal = refusalOf(error)));
    busy = false;
  }
</script>

<Dialog {title} {onclose}>
  <form class="stack" {onsubmit}>
    {@render children()}
    <Refusal {refusal} />
    <Button type="submit" {kind} disabled={busy}>{action}</Button>
  </form>
</Dialog>
