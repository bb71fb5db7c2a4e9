import { expect, test } from "vitest";

const sources = import.meta.glob<string>("../**/*.svelte", {
  query: "?raw",
  import: "default",
  eager: true,
});

test("no file picker filters by a type that iOS does not know, which would grey out every file", () => {
  const filters = Object.values(sources).flatMap((source) =>
    [...source.matchAll(/\saccept="([^"]*)"/g)].map(([, types]) => types),
  );
  expect(filters).toContain("");
  const known = /^(|image\/\*|application\/json|\.(json|csv|tsv|txt|xlsx))$/;
  const types = filters.flatMap((filter) => filter.split(","));
  expect(types.filter((type) => !known.test(type))).toEqual([]);
});
