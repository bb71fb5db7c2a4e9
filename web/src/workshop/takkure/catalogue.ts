import type { Catalogue } from "$src/games/takkure/types";
import type { Checked } from "../api";

export const catalogueOf = (pack: Checked) => pack.catalogue as unknown as Catalogue;
