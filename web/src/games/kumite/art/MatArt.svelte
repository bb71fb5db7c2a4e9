<!-- A mat from above, with its edge. A pack's own mat borrows the look of one with the same edge. -->
<script lang="ts" module>
  /** The floor, the rim, and the ink of the lines and emblem. */
  const PAINTS = {
    ancient: ["#e2c28b", "#7b7566", "#8a5f24"],
    traditional: ["#e3d8a4", "#221a20", "#6d6530"],
    classic: ["#bcd7e6", "#b5382f", "#36657f"],
    street: ["#9a9da3", "#4b3f3c", "#33363d"],
    cage: ["#cfd0d4", "#1d1f25", "#4a4d59"],
    dojo: ["#bccb9c", "#a06c3c", "#48602f"],
    ring: ["#efe9dc", "#1f3561", "#6a7694"],
  };
  type Style = keyof typeof PAINTS;
  const BY_EDGE = { ropes: "ring", fence: "cage", wall: "street", safety: "classic" } as const;

  function styleOf(mat?: MatEntry): Style {
    if (!mat) return "ring";
    if (mat.exit_loses) return "traditional";
    const edges: Record<string, string> = { ancient: "ropes", dojo: "safety" };
    return edges[mat.id] === mat.edge ? (mat.id as Style) : BY_EDGE[mat.edge];
  }

  export const floorOf = (mat?: MatEntry) => PAINTS[styleOf(mat)][0];
</script>

<script lang="ts">
  import { range, RIM } from "../grid";
  import type { MatEntry } from "../types";
  import { burst, FLAME, INK } from "./looks";

  let { mat, size }: { mat?: MatEntry; size: number } = $props();

  const style = $derived(mat && styleOf(mat));
  const [floor, rim, ink] = $derived(style ? PAINTS[style] : ["#d8d2c4", "#55525a", "#6f6a60"]);
  const side = $derived(size * 100);
  const half = $derived(side / 2);

  /** A square path `out` units outside the mat. */
  const loop = (out: number) => `M${-out} ${-out}H${side + out}V${side + out}H${-out}z`;
  const lines = (count: number, draw: (index: number) => string) => range(count).map(draw).join("");
  const grid = $derived(
    lines(size - 1, (n) => `M${n * 100 + 100} 0V${side}M0 ${n * 100 + 100}H${side}`),
  );
  const grains = $derived(
    lines(
      size * 30,
      (n) => `M${(n * n * 37 + 11) % (side - 3)} ${(n * n * n * 7 + n * 131) % (side - 7)}h1`,
    ),
  );

  /** Straw runs one way on a square, and the other way on the next. */
  const weave = $derived(
    lines(size * size, (n) => {
      const [x, y] = [(n % size) * 100, Math.floor(n / size) * 100];
      const across = (x + y) % 200 === 0;
      return lines(7, (k) =>
        across ? `M${x} ${y + 12.5 * (k + 1)}h100` : `M${x + 12.5 * (k + 1)} ${y}v100`,
      );
    }),
  );
</script>

<rect x={-RIM} y={-RIM} width={side + 2 * RIM} height={side + 2 * RIM} rx="22" fill={rim} />
<path d={loop(style === "ring" || style === "ancient" ? 30 : 0)} fill={floor} />

<g fill="none" stroke={ink}>
  {#if style === "traditional" || style === "dojo"}
    <path d={weave} stroke-width="2" opacity=".16" />
  {:else if mat?.sand}
    <path d={grains} stroke-width="5" stroke-linecap="round" opacity=".3" />
  {/if}
  <g transform="translate({half} {half}) scale({size / 8})" opacity=".2" stroke-width="10">
    {#if style === "ancient"}
      <circle r="250" /><circle r="222" stroke-width="26" stroke-dasharray="29.050" />
      <path d={burst(12, 185, 95)} /><circle r="55" fill={ink} />
    {:else if style === "traditional"}
      <circle r="120" fill="#c1271d" stroke="none" /><circle r="270" stroke-width="18" />
    {:else if style === "classic"}
      <path d="M-200-200h400v400h-400z" fill={ink} stroke="none" />
    {:else if style === "cage"}
      <path d={burst(4, 330, 330)} transform="rotate(22.5)" stroke-width="16" />
      <path d={burst(4, 150, 150)} transform="rotate(22.5)" /><path
        d={FLAME}
        transform="scale(2)"
        fill={ink}
        stroke="none"
      />
    {:else if style === "dojo"}
      <path
        d="M70-190A205 205 0 1 0 175-105 178 186 0 1 1 70-190"
        fill={ink}
        stroke-width="16"
        stroke-linejoin="round"
      />
    {:else if style === "ring"}
      <circle r="200" stroke-width="22" /><path
        d={burst(5, 160, 64)}
        fill="#c1271d"
        stroke="none"
      />
    {/if}
  </g>
  {#if style === "street"}
    <path
      d="M{half} 20V{side}"
      stroke="#f0dc86"
      stroke-width="22"
      stroke-dasharray="110 70"
      opacity=".6"
    />
    <g stroke-width="5" opacity=".4">
      <path
        d="M0 {side * 0.3}l60 22 25-14 50 48 44 6m-44-6-8 40M{side} {side * 0.8}l-70-16-30 26-58-8"
      />
      <g transform="translate({side - 100} 100)">
        <circle r="52" /><circle r="40" /><path d="M-28-18h56M-34 0h68M-28 18h56" />
      </g>
    </g>
  {/if}
  <path d={grid + loop(0)} stroke-width="2.5" opacity=".5" />
</g>

<g fill="none" stroke-linejoin="round">
  {#if style === "ring"}
    {#each ["#d63a2f", "#fff", "#3f82e0"] as rope, index (rope)}
      <path d={loop(10 + index * 14)} stroke={INK} stroke-width="11" opacity=".55" />
      <path d={loop(10 + index * 14)} stroke={rope} stroke-width="7" />
    {/each}
  {:else if style === "ancient"}
    <path d={loop(50)} stroke="#565145" stroke-width="40" stroke-dasharray="5 85" />
    {#each [10, 28] as out (out)}
      <path d={loop(out)} stroke="#5b3a17" stroke-width="13" />
      <path d={loop(out)} stroke="#d2a45a" stroke-width="8" stroke-dasharray="11 4" />
    {/each}
  {:else if style === "street"}
    {#each [12, 35, 58] as out (out)}
      <path
        d={loop(out)}
        stroke={out === 35 ? "#96412d" : "#a9513a"}
        stroke-width="19"
        stroke-dasharray="56 5"
        stroke-dashoffset={out * 1.4}
      />
    {/each}
    <path d={loop(-7)} stroke="#000" stroke-width="14" opacity=".22" />
  {:else if style === "traditional"}
    <path d={loop(26)} stroke="#000" stroke-width="26" opacity=".6" />
    <path d={loop(9)} stroke="#b02a20" stroke-width="18" />
    <path
      d={loop(9)}
      stroke="#f4c24b"
      stroke-width="7"
      stroke-dasharray="0 51.1"
      stroke-linecap="round"
    />
  {:else if style === "dojo"}
    {#each [23, 46] as out (out)}<path d={loop(out)} stroke="#6b4220" stroke-width="2" />{/each}
    {#each [12, 35, 58] as out (out)}
      <path
        d={loop(out)}
        stroke="#6b4220"
        stroke-width="22"
        stroke-dasharray="2 230"
        stroke-dashoffset={out * 4}
      />
    {/each}
    <path d={loop(3)} stroke="#27351c" stroke-width="8" />
  {:else if style === "classic"}
    <path
      d={loop(35)}
      stroke="#7e211b"
      stroke-width="68"
      stroke-dasharray="2.5 {(side + 70) / (size + 1) - 2.5}"
    />
    <path d={loop(3)} stroke="#fff" stroke-width="7" />
  {/if}

  {#each range(4) as turn (turn)}
    <g transform="rotate({turn * 90} {half} {half})" stroke={INK} stroke-width="4">
      {#if style === "cage"}
        <path
          d={lines(size * 5, (n) => `M${n * 20}-44l20 18-20 18m20 0-20-18 20-18`)}
          stroke="#a9b0bd"
          stroke-width="2.5"
        />
        <path d="M-26-46H{side + 26}M0-5H{side}" stroke="#5d6370" stroke-width="9" />
        <rect x={half - 16} y="-52" width="32" height="50" rx="9" fill="#b02a20" />
        <rect x="-54" y="-54" width="54" height="54" rx="12" fill="#b02a20" />
      {:else if style === "ring"}
        <circle cx="-26" cy="-26" r="29" fill={["#fff", "#dd5420", "#fff", "#2b6fd0"][turn]} />
        <circle cx="-26" cy="-26" r="10" fill="#aab" />
      {:else if style === "ancient"}
        <circle cx="-26" cy="-26" r="36" fill="#a39b87" /><circle
          cx="-26"
          cy="-26"
          r="24"
          fill="#40261a"
        />
        <path d={burst(7, 22, 11)} transform="translate(-26 -26)" fill="#ffd666" stroke="#f0741f" />
      {:else if style === "traditional"}
        <circle cx="-38" cy="-38" r="31" fill="#ffb347" opacity=".25" stroke="none" />
        <circle cx="-38" cy="-38" r="19" fill="#ffd98a" stroke="#d63a2f" stroke-width="7" />
      {:else if style === "dojo"}
        <rect x="-62" y="-62" width="44" height="44" rx="4" fill="#5a3519" />
      {/if}
    </g>
  {/each}
</g>
