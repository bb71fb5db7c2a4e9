// Writes the server's OpenAPI document as TypeScript. With --check, fails if the file is stale.
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import openapiTS, { astToString } from "openapi-typescript";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const target = here("../src/api/schema.d.ts");
const pythons = ["../../.venv/bin/python", "../../.venv/Scripts/python.exe"].map(here);
const python = process.env.PYTHON ?? pythons.find(existsSync) ?? "python3";

const document = execFileSync(python, ["-m", "arbitro.server.openapi"], { maxBuffer: 2 ** 26 });
const types = await openapiTS(JSON.parse(document.toString()), { defaultNonNullable: false });
const text = `// Generated from the server by \`npm run types\`. Do not edit.\n\n${astToString(types)}`;

if (!process.argv.includes("--check")) {
  writeFileSync(target, text);
} else if (readFileSync(target, "utf8") !== text) {
  console.error("src/api/schema.d.ts is stale. Run `npm run types`.");
  process.exit(1);
}
