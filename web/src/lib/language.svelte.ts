import { FluentBundle, FluentResource, type FluentVariable } from "@fluent/bundle";
import { request } from "$src/api/client";
import { Preference } from "./preferences.svelte";
import type { Params } from "./refusal";

export const LANGUAGES = { en: "English", es: "Español" };

export type Language = keyof typeof LANGUAGES;
/** Names by kind and id. A parameter's last word is its kind: `rival_seat` is a `seat`. */
export type Glossary = Record<string, Record<string, string>>;

const chosen = new Preference<string>("language", "");

let current = $state<Language>("en");
let bundle = $state.raw(new FluentBundle("en"));
let wanted: Language;

export const language = {
  get current(): Language {
    return current;
  },

  /** The one chosen before, or else the browser's. */
  preferred(): Language {
    const tags = [chosen.value, ...navigator.languages].map((tag) => tag.split("-")[0]);
    return tags.find((tag): tag is Language => Object.hasOwn(LANGUAGES, tag)) ?? "en";
  },

  async use(next: Language): Promise<void> {
    wanted = next;
    const source = await (await request(`/api/messages/${next}`)).text();
    if (wanted !== next) return;
    const loaded = new FluentBundle(next, { useIsolating: false });
    loaded.addResource(new FluentResource(source));
    bundle = loaded;
    current = document.documentElement.lang = next;
  },

  async choose(next: Language): Promise<void> {
    await language.use(next);
    chosen.value = next;
  },
};

export function has(id: string): boolean {
  return bundle.hasMessage(id);
}

/** Put a code into words, as `core/language.py` does. A missing message is logged as an error. */
export function t(id: string, params: Params = {}, glossary: Glossary = {}): string {
  const pattern = bundle.getMessage(id)?.value;
  if (pattern == null) {
    console.error(`Missing message: ${id}`);
    return id;
  }
  const variables = Object.entries(params).map(([name, value]) => [
    name,
    variable(value, glossary[name.slice(name.lastIndexOf("_") + 1)] ?? {}),
  ]);
  const errors: Error[] = [];
  const text = bundle.formatPattern(pattern, Object.fromEntries(variables), errors);
  if (errors.length) console.error(`Message ${id}: ${errors[0].message}`);
  return text;
}

/** A message that a game may do without. */
export function optional(id: string): string {
  return has(id) ? t(id) : "";
}

function variable(value: unknown, names: Record<string, string>): FluentVariable {
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (Array.isArray(value))
    return list(
      value.map((item) => String(variable(item, names))),
      "unit",
    );
  if (value == null) return "none";
  if (Object.hasOwn(names, String(value))) return names[String(value)];
  return typeof value === "number" ? value : String(value);
}

/** A text that content holds in every language. */
export function local(text: Partial<Record<Language, string>>): string {
  return text[current] ?? "";
}

const formats: Record<string, Intl.NumberFormat> = {};

/** Making a format costs far more than using one, and a card's odds hold some fifty figures. */
function format(value: number, options: Intl.NumberFormatOptions): string {
  const key = current + JSON.stringify(options);
  return (formats[key] ??= new Intl.NumberFormat(current, options)).format(value);
}

export function number(value: number, digits = 0): string {
  return format(value, { maximumFractionDigits: digits });
}

export function signed(value: number, digits = 0): string {
  const options = { maximumFractionDigits: digits, signDisplay: "exceptZero" } as const;
  return format(value, options).replace("-", "−");
}

/** "A, B, and C" in the current language. As a `unit` it is a plain series, such as of dice. */
export function list(items: string[], type: Intl.ListFormatType = "conjunction"): string {
  return new Intl.ListFormat(current, { type }).format(items);
}

export function dateTime(milliseconds: number): string {
  const style = { dateStyle: "medium", timeStyle: "short" } as const;
  return new Intl.DateTimeFormat(current, style).format(milliseconds);
}

/** In days or hours while there are plenty, and then as a clock shows it. */
export function timeLeft(seconds: number): string {
  const hours = Math.floor(seconds / 3600);
  if (hours >= 48) return format(Math.floor(hours / 24), { style: "unit", unit: "day" });
  if (hours >= 2) return format(hours, { style: "unit", unit: "hour" });
  const clock = {
    minute: "2-digit",
    second: "2-digit",
    hourCycle: "h23",
    timeZone: "UTC",
  } as const;
  const hour = hours ? "numeric" : undefined;
  return new Intl.DateTimeFormat(current, { ...clock, hour }).format(seconds * 1000);
}

/** Never rounds the possible down to 0% or the uncertain up to 100%. */
export function percent(chance: number, digits = 0): string {
  const step = 10 ** -(digits + 2);
  const show = (value: number) =>
    format(value, { style: "percent", maximumFractionDigits: digits });
  if (chance > 0 && chance < step / 2) return `<${show(step)}`;
  if (chance < 1 && chance >= 1 - step / 2) return `>${show(1 - step)}`;
  return show(chance);
}
