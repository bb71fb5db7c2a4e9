// Adds up the built client, gzipped file by file, and fails if it is over budget.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

const BUDGET = 250_000;
const folder = process.env.ARBITRO_STATIC ?? "../src/arbitro/server/static";

const total = readdirSync(folder, { recursive: true, withFileTypes: true })
  .filter((entry) => entry.isFile())
  .reduce((sum, file) => sum + gzipSync(readFileSync(join(file.parentPath, file.name))).length, 0);

console.log(`The whole client is ${(total / 1000).toFixed(1)} kB gzipped, of ${BUDGET / 1000} kB.`);
if (total > BUDGET) process.exit(1);
