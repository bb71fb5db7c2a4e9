import { svelte } from "@sveltejs/vite-plugin-svelte";
import { fileURLToPath } from "node:url";
import { VitePWA } from "vite-plugin-pwa";
import { defineConfig } from "vitest/config";

const here = (path: string) => fileURLToPath(new URL(path, import.meta.url));

/** A few large files, since dozens of tiny ones would each cost a request and gzip badly. */
const CHUNKS: [string, RegExp][] = [
  ["workshop", /\/src\/(games\/\w+\/)?(workshop|lab)\//],
  ["games", /\/src\/games\/\w+\/(?!pace\.ts)/],
  ["site", /./],
];

function chunkOf(file: string): string | undefined {
  return CHUNKS.find(([, pattern]) => pattern.test(file))?.[0];
}

export default defineConfig({
  base: "./",
  plugins: [
    svelte(),
    VitePWA({
      // Our own worker, since Workbox's would take a large part of the size budget.
      strategies: "injectManifest",
      srcDir: "src",
      filename: "sw.js",
      injectRegister: false,
      includeManifestIcons: false,
      injectManifest: { globPatterns: ["**/*.{html,js,css,svg,png}"], rollupFormat: "iife" },
      manifest: {
        name: "Árbitro",
        short_name: "Árbitro",
        description: "Takkure · Kumite",
        background_color: "#f3efe6",
        theme_color: "#12594f",
        icons: [
          { src: "icon.png", sizes: "192x192", type: "image/png", purpose: "any maskable" },
          { src: "icon.svg", sizes: "any", type: "image/svg+xml" },
        ],
      },
    }),
  ],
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
    rollupOptions: {
      output: { manualChunks: chunkOf },
      // Chunks that import each other would build, and then fail as the page starts.
      onwarn(warning, warn) {
        if (warning.code === "CIRCULAR_CHUNK") throw new Error(warning.message);
        warn(warning);
      },
    },
    target: "es2022",
    // Slower than the default, and about a twelfth smaller.
    minify: "terser",
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
  },
  server: {
    host: "127.0.0.1",
    fs: { allow: [here("."), here("../src/arbitro/locales")] },
    proxy: { "/api": { target: process.env.ARBITRO_SERVER ?? "http://127.0.0.1:8000", ws: true } },
  },
});
