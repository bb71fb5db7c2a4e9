/** A game's table of words, as the server describes it, and which of them fit where. */

import { api } from "$src/api/client";
import type { Named } from "$src/games/contract";
import { language } from "$src/lib/language.svelte";

export interface Param {
  name: string;
  label: string;
  kind: string;
  sort: string;
  required: boolean;
  default: Value;
  many: boolean;
  low: number;
  high: number;
  terms: Record<string, string>;
  words: string[];
}

export interface Word {
  kind: string;
  sort: string;
  label: string;
  example: string;
  /** What a menu adds to its label. */
  hint: string;
  params: Param[];
  needs: string[];
  gives: string[];
  builtin: boolean;
  hidden: boolean;
  adjusts: boolean;
  at_will: boolean;
  /** A duration's period, how many of its ends it lasts, and how many it waits. */
  span: [string, number, number];
}

export interface Table {
  ability: Param[];
  on_play: string[];
  most_abilities: number;
  words: Record<string, Word>;
}

export type Value = Phrase | Phrase[] | number | string | boolean | null | undefined;
export type Values = { [param: string]: Value };
/** A word with its parameters, in the stored form: defaults are left out. */
export interface Phrase extends Values {
  word: string;
}

export interface Ability extends Values {
  when?: Phrase;
  do?: Phrase[];
}

/** A place in an ability. It follows `Scope` in `checking.py`, which has the last word. */
export interface Scope {
  table: Table;
  /** The entries of a section, or in a proposal the things of a sort. */
  named: (sort: string) => Named[];
  facts: string[];
  /** The triggers that this entry's own abilities cannot have. */
  never?: string[];
  parent?: string;
  always?: boolean;
  sort?: string;
}

export const SIGNS: Record<string, string> = {
  less: "<",
  at_most: "≤",
  equal: "=",
  at_least: "≥",
  more: ">",
};

const ACTING = ["effect", "cost", "modifier"];
const tables: Record<string, Promise<Table>> = {};

/** What the menus last called each word, for messages that name one by its id. */
export const labels: Record<string, string> = {};

export async function tableOf(game: string): Promise<Table> {
  const query = { language: language.current };
  const key = game + query.language;
  tables[key] ??= api<Table>(`/api/abilities/${game}/words`, { query });
  const table = await tables[key].catch((error) => {
    delete tables[key];
    throw error;
  });
  for (const [name, { label }] of Object.entries(table.words)) labels[name] = label;
  return table;
}

const isKnown = (word: Word, { facts }: Scope) => word.needs.every((need) => facts.includes(need));

function fits(name: string, scope: Scope): boolean {
  const { table, parent, always, sort } = scope;
  const word = table.words[name];
  const proposed = scope.facts.includes("proposal");
  if (sort && word.kind === "selector" && word.sort && word.sort !== sort) return false;
  if (name === "named") return proposed;
  if (name === "chosen") return !always && !proposed && ACTING.includes(table.words[parent!].kind);
  if (word.hidden && parent !== "chosen") return false;
  if (word.kind === "trigger" && parent && (word.builtin || word.at_will)) return false;
  if (!parent && scope.never?.includes(name)) return false;
  if (proposed && ACTING.includes(word.kind) && !word.adjusts) return false;
  if (always && ["effect", "duration"].includes(word.kind)) return false;
  return word.kind === "modifier" || isKnown(word, scope);
}

/** The words that a parameter may hold here. */
export const menuOf = (param: Param, scope: Scope): string[] =>
  param.words.filter((name) => fits(name, scope));

/** The scope of one of a phrase's parameters. */
export function inside(scope: Scope, phrase: Phrase, param: Param): Scope {
  const { words } = scope.table;
  const word = words[phrase.word];
  let { facts } = scope;
  if (["next", "whenever"].includes(phrase.word)) {
    facts = param.name === "when" ? [] : words[(phrase.when as Phrase).word].gives;
  } else if (word.kind === "trigger") {
    facts = [...facts, ...word.gives];
  } else if (param.kind === "effect" && word.params.some(({ name }) => name === "who")) {
    facts = [...facts, "that"];
  }
  const sort = param.sort || (phrase.word === "chosen" ? scope.sort : "");
  return { ...scope, facts, parent: phrase.word, sort };
}

/** The scope of an ability's clauses. `window` is the trigger that its card answers, if any. */
export function scopeOf(scope: Scope, { when, do: effects }: Ability, window?: Phrase): Scope {
  const { words, on_play } = scope.table;
  let given: string[];
  if (!when) {
    const [first = [], ...rest] = (effects ?? []).map(({ word }) => words[word].gives);
    given = first.filter((fact) => rest.every((facts) => facts.includes(fact)));
  } else if (window && words[when.word].builtin) given = words[window.word].gives;
  else given = when.word === "play" ? on_play : words[when.word].gives;
  return { ...scope, facts: [...scope.facts, ...given], always: !when };
}

/** The word, with some value for each parameter that must have one. It may enclose `held`. */
export function start(name: string, scope: Scope, held?: Phrase): Phrase {
  const word = scope.table.words[name];
  const phrase: Phrase = { word: name };
  const mustLast = scope.facts.includes("proposal") || (!scope.always && !isKnown(word, scope));
  for (const param of word.params) {
    const inner = inside(scope, phrase, param);
    const usual = (param.default as Phrase | null)?.word;
    const isUnfit = usual && !menuOf(param, inner).includes(usual);
    if (!param.required && !isUnfit && !(param.name === "for" && mustLast)) continue;
    const kept = held && word.builtin && menuOf(param, inner).includes(held.word) ? [held] : [];
    if (kept.length) held = undefined;
    phrase[param.name] = param.many ? kept : (kept[0] ?? firstValue(param, inner));
  }
  return phrase;
}

function firstValue(param: Param, scope: Scope): Value {
  const { kind } = param;
  if (["number", "amount"].includes(kind) || param.name === "right") {
    return Math.max(param.low, Math.min(1, param.high));
  }
  if (kind === "term") return Object.keys(param.terms)[0];
  if (kind === "id") return scope.named(param.sort)[0]?.id;
  if (kind === "text" || kind === "condition") return undefined;
  const menu = menuOf(param, scope);
  const [thing] = menu.includes("named") ? scope.named(scope.sort!) : [];
  if (thing) return { word: "named", id: thing.id };
  // Nobody means all the cards of a pile, or every free square.
  if (scope.sort !== "piece" && menu.includes("chosen")) return start("chosen", scope);
  const name = menu.find((each) => !scope.table.words[each].builtin) ?? menu[0];
  return name && name !== "chosen" ? start(name, scope) : undefined;
}

/** A copy with one parameter changed, and left out if it is empty or its default. */
export function withValue<T extends Values>(values: T, param: Param, value: Value): T {
  const copy: Values = { ...values, [param.name]: value };
  const text = JSON.stringify(value ?? param.default);
  if (text === JSON.stringify(param.default) || text === "[]") delete copy[param.name];
  return copy as T;
}

/** Its text, if all that it does is to show one for the players to settle. */
export function printedText({ do: effects }: Ability): string | undefined {
  const isPrinted = effects?.length === 1 && effects[0].word === "settled";
  return isPrinted ? ((effects[0].text as string) ?? "") : undefined;
}

/** Whether it has only just been added, and so says nothing yet. */
export function isBlank(ability: Ability): boolean {
  return (
    printedText(ability)?.trim() === "" ||
    (Object.keys(ability).every((key) => key === "when") && !ability.when?.on)
  );
}
