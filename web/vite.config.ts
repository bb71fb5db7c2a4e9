import { svelte } from "@sveltejs/vite-plugin-svelte";
import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const here = (path: string) => fileURLToPath(new URL(path, import.meta.url));

export default defineConfig({
  base: "./",
  plugins: [svelte()],
  resolve: {
    alias: { $src: here("src") },
    // Tests run in Node, and must still get the Svelte that browsers get.
    conditions: process.env.VITEST ? ["browser"] : undefined,
  },
  test: {
    environment: "happy-dom",
    setupFiles: "src/testing/setup.ts",
    testTimeout: 120_000,
    restoreMocks: true,
    unstubGlobals: true,
  },
  build: {
    outDir: process.env.ARBITRO_STATIC ?? "../src/arbitro/server/static",
    emptyOutDir: true,
    // As one file the styles gzip to two thirds of the size, and their order is always the same.
    cssCodeSplit: false,
    // Dozens of tiny files would each cost a request, and gzip badly.
    rollupOptions: { output: { experimentalMinChunkSize: 12_000 } },
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
  },
  server: {
    host: "127.0.0.1",
    fs: { allow: [here("."), here("../src/arbitro/locales")] },
    proxy: { "/api": { target: process.env.ARBITRO_SERVER ?? "http://127.0.0.1:8000", ws: true } },
  },
});
