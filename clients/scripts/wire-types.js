/** Reads the server's JSON Schemas on standard input, and prints them as TypeScript. `make generate` runs it. */

import { text } from "node:stream/consumers";
import { compile } from "json-schema-to-typescript";

const BANNER = "// Generated from the server's Python types by `make generate`. Do not edit.";

/** Rewrites one part of the schemas for json-schema-to-typescript, which reads an older draft of JSON Schema. */
function adapted(key, part) {
  if (key === "$ref") return part.replace("#/components/schemas/", "#/definitions/");
  // Any title would become a named type, and pydantic gives one to every field.
  if (key === "title" && typeof part === "string") return undefined;
  if (part?.type && ["string", "number"].includes(typeof part.default) && part.default !== "") {
    part.description = `${part.description ?? ""} By default ${part.default}.`.trim();
  }
  if (part?.prefixItems) return { ...part, items: part.prefixItems, prefixItems: undefined };
  // Beside other keywords, a reference would be copied under a new name.
  if (part?.$ref && Object.keys(part).length > 1)
    return { allOf: [{ $ref: part.$ref }], description: part.description };
  return part;
}

const definitions = JSON.parse(await text(process.stdin), adapted);
const types = await compile(JSON.parse(JSON.stringify({ type: "object", definitions })), "Root", {
  additionalProperties: false,
  bannerComment: BANNER,
  ignoreMinAndMaxItems: true,
  unreachableDefinitions: true,
  style: { printWidth: 120 },
});

// Removes `Root`, which only holds the definitions, and the library's own remarks; and shortens one-line comments.
process.stdout.write(
  types
    .replace("export interface Root {}\n", "")
    .replace(/( \*\n)? \* This interface was referenced by .*\n \* via the `definition` .*\n/g, "")
    .replace(/ +\* @m(in|ax)Items \d+\n/g, "")
    .replace(/( +\*\n)?( +\*\/)/g, "$2")
    .replace(/ *\/\*\*\n +\*\/\n/g, "")
    .replace(/\/\*\*\n +\* (.*)\n +\*\//g, "/** $1 */"),
);
