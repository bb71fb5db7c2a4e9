import type { Catalogue } from "$src/games/kumite/types";
import type { Checked } from "../api";

export const catalogueOf = (pack: Checked) => pack.catalogue as unknown as Catalogue;
