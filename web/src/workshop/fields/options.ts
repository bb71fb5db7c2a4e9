import { term } from "../words";

export interface Option<T = string> {
  value: T;
  label: string;
}

export const terms = (group: string, values: string[]): Option[] =>
  values.map((value) => ({ value, label: term(group, value) }));
