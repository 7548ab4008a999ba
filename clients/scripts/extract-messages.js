/**
 * Prints the apps' translatable texts as JSON, for `python -m wage.lab.catalogs`. Fails on a call that cannot work, and
 * on words in JSX that are not marked.
 */

import { readdirSync, readFileSync } from "node:fs";
import { join, sep } from "node:path";
import { parseSync, Visitor } from "vite";

const ROOT = join(import.meta.dirname, "..");
const FOLDERS = ["common", "phone", "install", "gm", "board"];
/** What the first arguments of each function are. */
const ARGUMENTS = { tr: ["text"], trRich: ["text"], trn: ["text", "plural"], trc: ["context", "text"] };
/** The attributes and props whose values people read. */
const TEXT_ATTRIBUTE = /^(aria-(description|valuetext)|alt|placeholder|note|hint|prompt)$|(label|title)$/i;
/** Elements that hold what is typed, which is the same in every language. */
const VERBATIM_ELEMENTS = ["code", "kbd"];
/** Proper names, the symbol for metres, and HTML entities. */
const NOT_TRANSLATED = /\b(WAGE|Excel|CSV|m)\b|&\w+;/g;

function literalOf(node) {
  if (node?.type === "Literal" && typeof node.value === "string") return node.value;
  if (node?.type === "TemplateLiteral" && !node.expressions.length) return node.quasis[0].value.cooked;
  return null;
}

/** The pieces of literal text that a child or an attribute's value may show. */
function shownLiterals(node) {
  switch (node?.type) {
    case "JSXText":
    case "Literal":
      return typeof node.value === "string" ? [node.value] : [];
    case "TemplateLiteral":
      return [...node.quasis.map(({ value }) => value.cooked), ...node.expressions.flatMap(shownLiterals)];
    case "JSXExpressionContainer":
    case "ParenthesizedExpression":
      return shownLiterals(node.expression);
    case "ConditionalExpression":
      return [node.consequent, node.alternate].flatMap(shownLiterals);
    case "LogicalExpression":
    case "BinaryExpression":
      return ["&&", "||", "??", "+"].includes(node.operator) ? [node.left, node.right].flatMap(shownLiterals) : [];
    default:
      return [];
  }
}

function messagesIn(file) {
  const source = readFileSync(join(ROOT, file), "utf8");
  const messages = [];
  let depth = 0;
  const complain = (node, problem) => {
    console.error(`clients/${file}:${source.slice(0, node.start).split("\n").length}: ${problem}`);
    process.exitCode = 1;
  };
  const refuseBareText = (node) => {
    for (const text of shownLiterals(node).filter((text) => /\p{L}/u.test(text.replace(NOT_TRANSLATED, ""))))
      complain(node, `"${text.trim()}" is not marked for translation; pass it to tr()`);
  };
  const scopes = ["FunctionDeclaration", "FunctionExpression", "ArrowFunctionExpression", "ClassBody"].flatMap(
    (type) => [
      [type, () => depth++],
      [`${type}:exit`, () => depth--],
    ],
  );
  new Visitor({
    ...Object.fromEntries(scopes),
    JSXFragment: ({ children }) => children.forEach(refuseBareText),
    JSXElement({ openingElement, children }) {
      if (!VERBATIM_ELEMENTS.includes(openingElement.name.name)) children.forEach(refuseBareText);
    },
    JSXAttribute({ name, value }) {
      if (TEXT_ATTRIBUTE.test(name.name)) refuseBareText(value);
    },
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
