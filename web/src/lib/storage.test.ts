import { expect, test, vi } from "vitest";
import { listWith, StorageItem } from "./storage";
import { Stored, storedByNewer } from "./stored.svelte";

const KEY = "arbitro.names";
const store = (version: number, value: unknown) =>
  localStorage.setItem(KEY, JSON.stringify({ version, value }));

/** Version 1 was a text, version 2 a list of texts, and version 3 is a list of objects. */
const format = {
  upgrades: [(text: string) => text.split(","), (all: string[]) => all.map((name) => ({ name }))],
  fits: listWith("name"),
};
const names = () => new StorageItem<object[]>("names", [], format);
const BOTH = [{ name: "Ana" }, { name: "Blas" }];

test.each([
  [1, "Ana,Blas"],
  [2, ["Ana", "Blas"]],
  [3, BOTH],
])("version %i is upgraded as it is read, and left as it was", (version, value) => {
  store(version, value);
  expect(names().read()).toEqual({ value: BOTH, newer: false });
  expect(JSON.parse(localStorage[KEY])).toEqual({ version, value });
  names().write(BOTH);
  expect(JSON.parse(localStorage[KEY])).toEqual({ version: 3, value: BOTH });
});

test("a newer version is shown if it can be, and never replaced", () => {
  store(4, BOTH);
  expect(names().read()).toEqual({ value: BOTH, newer: true });
  store(4, { all: BOTH });
  expect(names().read()).toEqual({ value: [], newer: true });
  expect(names().write([])).toBe(false);
  expect(JSON.parse(localStorage[KEY])).toEqual({ version: 4, value: { all: BOTH } });
});

test.each(['{"version": 3, "val', '{"version": 1, "value": 7}', '{"value": []}', "null"])(
  "%s is set aside before it is replaced",
  (text) => {
    localStorage.setItem(KEY, text);
    expect(names().read().value).toEqual([]);
    expect(names().write(BOTH)).toBe(true);
    expect(Object.values({ ...localStorage })).toContain(text);
    expect(names().read().value).toEqual(BOTH);
  },
);

test("where storage is forbidden, a value lasts as long as the page", () => {
  const forbidden = () => {
    throw new DOMException("", "SecurityError");
  };
  vi.stubGlobal("localStorage", { getItem: forbidden, setItem: forbidden });
  const stored = new Stored("name", "");
  expect([stored.put("Ana"), stored.value]).toEqual([false, "Ana"]);
});

test("a value follows other tabs, and the site learns of a newer one", () => {
  const stored = new Stored<object[]>("names", [], format);
  store(4, BOTH);
  dispatchEvent(new StorageEvent("storage", { key: KEY }));
  expect([stored.value, stored.newer, [...storedByNewer]]).toEqual([BOTH, true, ["names"]]);
});
