<!-- A head, 40 across and centred on the origin. The team sets its style, the position its visor. -->
<script lang="ts" module>
  const SHELLS: Record<string, string> = {
    samurai: "M0-13c7 0 11 4 11 10l7 10-8 1-4 8H-6l-4-8-8-1 7-10c0-6 4-10 11-10z",
    beast: "M-5-11H5l10-8 1 13-2 3 3 6-8 6-5 8h-8l-5-8-8-6 3-6-2-3 1-13z",
    racer: "M0-16c8 0 13 5 13 12l5-5-2 13-4 3-5 9H-7l-5-9-4-3-2-13 5 5c0-7 5-12 13-12z",
    plain: "M-8-15H8l6 7v14l-7 10H-7l-7-10V-8z",
  };
  const CRESTS: Record<string, string> = {
    samurai:
      "M0-6c-8-1-13-7-13-14 3 6 7 8 13 9 6-1 10-3 13-9 0 7-5 13-13 14zM-4 9h8l-1 2h-6zM-3 12.5h6l-1 1.5h-4z",
    beast: "M-13-15l5 5-5 3zM13-15l-5 5 5 3zM-3 6h6L0 9.5zM-6 9l2.5 1.5L-4 15zM6 9l-2.5 1.5L4 15z",
    racer: "M-4-15.5h2.8v9H-4zM1.2-15.5H4v9H1.2zM-5 9h10l-1 2h-8zM-3.5 12.5h7l-.7 1.5h-5.6z",
    plain: "M-1.5-15h3v8h-3zM-4 10h8v2h-8z",
  };
  const VISORS: Record<string, string> = {
    forward: "M-10-3H10v4L3 3v3h-6V3l-7-2z",
    scrum_half: "M-10-2h10v3h-9zM5-4a4 4 0 1 0 .01 0z",
    wing: "M-11-4l9 4v3.5L-9 1zM11-4 2 0v3.5L9 1z",
    full_back: "M-11-3.5Q0-1 11-3.5L9 3Q0 5.5-9 3z",
  };
</script>

<script lang="ts">
  interface Props {
    helmet: string;
    position: string;
    shell: string;
    trim: string;
    edge?: string;
  }

  let { helmet, position, shell, trim, edge = "none" }: Props = $props();
</script>

<path d={SHELLS[helmet]} fill={shell} stroke={edge} stroke-width=".8" stroke-linejoin="round" />
<path d={CRESTS[helmet]} fill={trim} />
<path d={VISORS[position]} fill="#fff" stroke={trim} stroke-width="1" stroke-linejoin="round" />
