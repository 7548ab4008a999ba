/** Prints the apps' translatable texts as JSON, for `python -m wage.lab.catalogs`. Fails on a call that cannot work. */

import { readdirSync, readFileSync } from "node:fs";
import { join, sep } from "node:path";
import { parseSync, Visitor } from "vite";

const ROOT = join(import.meta.dirname, "..");
const FOLDERS = ["common", "phone", "install", "gm", "board"];
/** What the first arguments of each function are. */
const ARGUMENTS = { tr: ["text"], trRich: ["text"], trn: ["text", "plural"], trc: ["context", "text"] };

function literalOf(node) {
  if (node?.type === "Literal" && typeof node.value === "string") return node.value;
  if (node?.type === "TemplateLiteral" && !node.expressions.length) return node.quasis[0].value.cooked;
  return null;
}

function messagesIn(file) {
  const source = readFileSync(join(ROOT, file), "utf8");
  const messages = [];
  let depth = 0;
  const complain = (node, problem) => {
    console.error(`clients/${file}:${source.slice(0, node.start).split("\n").length}: ${problem}`);
    process.exitCode = 1;
  };
  const scopes = ["FunctionDeclaration", "FunctionExpression", "ArrowFunctionExpression", "ClassBody"].flatMap(
    (type) => [
      [type, () => depth++],
      [`${type}:exit`, () => depth--],
    ],
  );
  new Visitor({
    ...Object.fromEntries(scopes),
    CallExpression(call) {
      const { name } = call.callee;
      if (!Object.hasOwn(ARGUMENTS, name)) return;
      const parts = ARGUMENTS[name].map((role, at) => [role, literalOf(call.arguments[at])]);
      if (parts.some(([, text]) => text === null)) complain(call, `${name}() needs its text as a literal`);
      else if (!depth) complain(call, `${name}() runs here before the catalog has loaded; put it in a function`);
      else messages.push({ file, ...Object.fromEntries(parts) });
    },
  }).visit(parseSync(file, source).program);
  return messages;
}

const files = FOLDERS.flatMap((folder) =>
  readdirSync(join(ROOT, folder), { recursive: true }).map((name) => `${folder}/${name.replaceAll(sep, "/")}`),
).filter((file) => /\.tsx?$/.test(file) && !/\.(test|d)\.ts$/.test(file));
console.log(JSON.stringify(files.sort().flatMap(messagesIn)));
