import type { Catalogue } from "../types";
import type { Checked } from "$src/workshop/api";

export const catalogueOf = (pack: Checked) => pack.catalogue as unknown as Catalogue;
