import type { Schemas } from "$src/api/types";
import type { Checked } from "../api";

export type Catalogue = Schemas["TakkureCatalogue"];

export const catalogueOf = (pack: Checked) => pack.catalogue as unknown as Catalogue;
