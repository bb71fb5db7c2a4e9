<!-- One simulation: how far it has got, and then its report. -->
<script lang="ts">
  import { api, request } from "$src/api/client";
  import { download } from "$src/lib/download";
  import { language, t } from "$src/lib/language.svelte";
  import { report } from "$src/lib/overlay.svelte";
  import { refusalOf, type Coded } from "$src/lib/refusal";
  import { go } from "$src/lib/router.svelte";
  import { Button, Confirm, Loading, Refusal } from "$src/ui";
  import Report from "./Report.svelte";
  import { isActive, jobs, pathOf, type Job } from "./jobs";

  const POLL = 500;

  let { id }: { id: string } = $props();
  let job = $state.raw<Job | null>(null);
  let trouble = $state<Coded | null>(null);
  let stopping = $state(false);
  let repeating = $state(false);
  let gone = $state(false);
  let deleting = $state(false);

  const active = $derived(job ? isActive(job) : false);
  const watching = $derived(!gone && (!job || active));
  const reported = $derived(job && !active ? job.reported : 0);

  $effect(() => {
    if (!watching) return;
    let current = true;
    let timer: ReturnType<typeof setTimeout>;
    async function look() {
      try {
        const found = await api<Job>(pathOf(id));
        if (current) [job, trouble] = [found, null];
      } catch (error) {
        trouble = refusalOf(error);
        gone = ["lab-job-unknown", "request-invalid", "text-too-long"].includes(trouble.code);
      }
      if (current) timer = setTimeout(look, trouble ? 4 * POLL : POLL);
    }
    void look();
    return () => {
      current = false;
      clearTimeout(timer);
    };
  });

  async function order(verb: "stop" | "resume") {
    stopping = verb === "stop";
    try {
      job = await api<Job>(pathOf(id, `/${verb}`), { method: "POST" });
    } catch (error) {
      stopping = false;
      report(error);
    }
  }

  async function repeat() {
    repeating = true;
    try {
      go(`#/lab/${await jobs.repeat(id)}`);
    } catch (error) {
      report(error);
    }
    repeating = false;
  }

  async function remove() {
    await api(pathOf(id), { method: "DELETE" });
    go("#/lab");
  }

  const fetchResult = (kind: string) =>
    request(pathOf(id, `/${kind}`), { query: { language: language.current } });

  async function save(kind: string, extension: string) {
    const name = `${t("lab-page-file", { name: job?.game ?? "" })}.${extension}`;
    download(name, await (await fetchResult(kind)).blob());
  }

  function timeLeft({ matches, done, seconds }: Job): string {
    const left = Math.ceil(((matches - done) * seconds) / done);
    return left < 90
      ? t("lab-page-seconds-left", { count: left })
      : t("lab-page-minutes-left", { count: Math.round(left / 60) });
  }
</script>

<section class="panel stack">
  {#if job && !gone}
    <div class="row">
      <strong class="grow" role="status">{t("lab-page-state", { state: job.state })}</strong>
      <span class="muted">
        {t("lab-progress", { done: job.done, planned: job.matches })}
        {#if job.state === "running" && job.seconds > 1}· {timeLeft(job)}{/if}
      </span>
    </div>
    {#if job.state !== "finished"}
      <progress aria-label={t("lab-matches")} max={job.matches} value={job.done}></progress>
    {/if}
    <Refusal refusal={job.problem} />
  {/if}
  <Refusal refusal={trouble} />
  <div class="row">
    {#if job && !gone}
      {#if active}
        <Button
          icon="pause"
          disabled={stopping || job.state === "reporting"}
          onclick={() => order("stop")}
        >
          {t("lab-page-stop")}
        </Button>
      {:else if job.outdated}
        <Button kind="primary" icon="play" disabled={repeating} onclick={repeat}>
          {t("lab-page-repeat")}
        </Button>
        {#if job.reported < job.done}
          <Button onclick={() => order("resume")}>{t("lab-page-draw-report")}</Button>
        {/if}
      {:else if job.state !== "finished"}
        <Button kind="primary" icon="play" onclick={() => order("resume")}>
          {t("lab-page-resume")}
        </Button>
      {/if}
      {#if reported}
        <Button icon="download" onclick={() => save("report", "html").catch(report)}>
          {t("lab-page-save-report")}
        </Button>
        <Button icon="download" onclick={() => save("csv", "csv").catch(report)}>CSV</Button>
      {/if}
    {/if}
    <Button icon="flask" href="#/lab">{t("lab-page-another")}</Button>
    {#if job && !gone && !active}
      <Button kind="quiet" icon="trash" onclick={() => (deleting = true)}>
        {t("lab-page-delete")}
      </Button>
    {/if}
  </div>
</section>

{#if deleting}
  <Confirm
    action={t("lab-page-delete")}
    warning={t("lab-page-delete-warning")}
    onconfirm={() => remove().catch(report)}
    onclose={() => (deleting = false)}
  />
{/if}

{#if reported}
  <Loading from={() => fetchResult("report").then((response) => response.text())}>
    {#snippet children(html)}{#key html}<Report {html} />{/key}{/snippet}
  </Loading>
{/if}

<style>
  progress {
    width: 100%;
    height: 1.25rem;
  }

  strong {
    flex-basis: 9rem;
  }
</style>
