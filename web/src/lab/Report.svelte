<!-- The report as it is downloaded, in a frame where nothing can run. -->
<script lang="ts">
  import { t } from "$src/lib/language.svelte";

  let { html }: { html: string } = $props();
  let height = $state(0);

  // The frame inherits our policy, which refuses inline styles but lets us build a sheet.
  const STYLE = /<style>([^<]*)<\/style>/;

  function dress(frame: HTMLIFrameElement) {
    let observer: ResizeObserver | undefined;
    frame.onload = () => {
      const inner = frame.contentWindow as typeof window;
      const sheet = new inner.CSSStyleSheet();
      sheet.replaceSync(STYLE.exec(html)?.[1] ?? "");
      inner.document.adoptedStyleSheets = [sheet];
      const root = inner.document.documentElement;
      observer = new ResizeObserver(() => (height = root.offsetHeight + 1));
      observer.observe(root);
    };
    return () => observer?.disconnect();
  }
</script>

<iframe
  {@attach dress}
  title={t("lab-page-report")}
  sandbox="allow-same-origin"
  srcdoc={html.replace(STYLE, "")}
  style:height="{height}px"
></iframe>

<style>
  iframe {
    width: 100%;
    border: 0;
    border-radius: var(--radius-large);
  }

  @media (max-width: 36rem) {
    iframe {
      width: calc(100% + 2rem);
      margin-inline: -1rem;
      border-radius: 0;
    }
  }
</style>
