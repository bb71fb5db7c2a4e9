import { svelte } from "@sveltejs/vite-plugin-svelte";
import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";

const here = (path: string) => fileURLToPath(new URL(path, import.meta.url));

export default defineConfig({
  base: "./",
  plugins: [svelte()],
  resolve: { alias: { $src: here("src"), $docs: here("../docs") } },
  build: {
    outDir: process.env.ARBITRO_STATIC ?? "../src/arbitro/server/static",
    emptyOutDir: true,
    // As one file the styles gzip to two thirds of the size, and their order is always the same.
    cssCodeSplit: false,
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
  },
  server: {
    host: "127.0.0.1",
    fs: { allow: [here("."), here("../docs")] },
    proxy: { "/api": { target: process.env.ARBITRO_SERVER ?? "http://127.0.0.1:8000", ws: true } },
  },
});
