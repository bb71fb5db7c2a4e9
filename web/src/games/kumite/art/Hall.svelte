<!-- The backdrop of a side view: a low sun, a crowd, and the floor at y = 0. -->
<script lang="ts">
  import { range } from "../grid";
  import { burst } from "./looks";

  let { floor, fiery }: { floor: string; fiery?: boolean } = $props();

  const row = (top: number, offset: number) =>
    range(70)
      .map((n) => {
        const [x, y] = [n * 13 - 450 + offset + ((n * 7) % 4), top + ((n * n * 5) % 7)];
        const cheer = (n * n + offset) % 7 === 1 ? `M${x + 5} ${y + 9}l3-17h2.4l-2 18z` : "";
        return `M${x - 3.6} ${y}a3.6 3.6 0 1 1 0 .1zM${x - 7} 0V${y + 10}a7 6 0 0 1 14 0V0z${cheer}`;
      })
      .join("");
</script>

<rect x="-450" y="-400" width="900" height="400" fill={fiery ? "#7c2412" : "#3a2238"} />
<g transform="translate(0 -52)">
  <path d={burst(22, 520, 46)} fill={fiery ? "#b9441a" : "#4f2a41"} />
  <circle r="72" fill="#f08a3c" opacity=".22" />
  <circle r="58" fill={fiery ? "#ffc93c" : "#f6cf8b"} />
</g>
<path d={row(-40, 6)} fill="#2c1a2e" opacity=".62" />
<path d={row(-29, 0)} fill="#1d1322" />
<rect x="-450" y="-11" width="900" height="200" fill={floor} />
<path d="M-450-11h900v3h-900z" opacity=".3" />
<path
  d="M-450 2h900M-450 20h900{range(21)
    .map((n) => `M${(n - 10) * 36}-8L${(n - 10) * 70} 60`)
    .join('')}"
  stroke="#000"
  stroke-width=".5"
  opacity=".16"
/>
