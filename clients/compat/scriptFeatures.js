/**
 * Finds the browser features that TypeScript uses. It asks the type checker, since only the type of `list` says whether
 * `list.at()` is a browser's method. Syntax is left to the build, which rewrites all of it but regular expressions.
 */

import { SyntaxKind } from "typescript/ast";
import { API } from "typescript/sync";
import { entryOf } from "./support.js";

const STANDARD_LIBRARY = /\/lib\.[\w.]+\.d\.ts$/;
const REGEXP_FEATURES = {
  "javascript.regular_expressions.lookbehind_assertion": /\(\?<[=!]/,
  "javascript.regular_expressions.modifier": /\(\?[ims-]+:/,
  "javascript.builtins.RegExp.unicodeSets": /\/[a-z]*v[a-z]*$/,
};

/** Each use as `{file, line, feature}`, in those files of a tsconfig.json that `isWanted` accepts. */
export function scriptFeatures(tsconfig, isWanted) {
  const api = new API();
  try {
    const [{ program, checker }] = api.createSnapshot({ openProjects: [tsconfig] }).getProjects();
    return program
      .getSourceFileNames()
      .filter(isWanted)
      .flatMap((file) => {
        const source = program.getSourceFile(file);
        return usesIn(source, checker).map(([node, feature]) => {
          return { file, line: source.text.slice(0, node.end).split("\n").length, feature };
        });
      });
  } finally {
    api.close();
  }
}

function usesIn(source, checker) {
  const [names, uses] = [[], []];
  const visit = (node) => {
    if (node.kind === SyntaxKind.TypeReference || node.kind === SyntaxKind.ImportDeclaration) return;
    if (node.kind === SyntaxKind.Identifier && !isOptional(node)) names.push(node);
    if (node.kind === SyntaxKind.RegularExpressionLiteral)
      for (const [feature, pattern] of Object.entries(REGEXP_FEATURES))
        if (pattern.test(node.text)) uses.push([node, feature]);
    node.forEachChild(visit);
  };
  visit(source);

  for (const [index, found] of checker.getSymbolAtLocation(names).entries()) {
    const node = names[index];
    const symbol = isDestructured(node)
      ? checker.getPropertyOfType(checker.getTypeAtLocation(node.parent.parent), node.text)
      : found;
    if (!symbol?.declarations.some(({ path }) => STANDARD_LIBRARY.test(path))) continue;
    const feature = possibleNames(node, symbol, checker).find(entryOf);
    if (feature) uses.push([node, feature]);
  }
  return uses.sort(([a], [b]) => a.end - b.end);
}

const isMember = (node) => node.parent.kind === SyntaxKind.PropertyAccessExpression && node.parent.name === node;

const isDestructured = (node) =>
  node.parent.parent?.kind === SyntaxKind.ObjectBindingPattern &&
  (node.parent.propertyName ?? node.parent.name) === node;

/** Whether this is the `b` of `a.b?.()` or `a.b?.c`, which does no harm where `b` is missing. */
const isOptional = (node) =>
  isMember(node) && node.parent.parent.questionDotToken && node.parent.parent.expression === node.parent;

/** What MDN may call a symbol, the likeliest first. */
function possibleNames(node, symbol, checker) {
  const { name } = symbol;
  const declaredIn = symbol.getParent()?.name;
  if (!declaredIn) return [`javascript.builtins.${name}`, `api.${name}`, `api.Window.${name}`];

  const receiver = isMember(node) ? node.parent.expression : undefined;
  const type = receiver && checker.getNonNullableType(checker.getTypeAtLocation(receiver));
  // MDN lists a mixin's members, such as ParentNode's, under each interface that includes it.
  const owners = [type?.getSymbol()?.name, declaredIn, ...(type?.isClassOrInterface() ? basesOf(type) : [])]
    .filter(Boolean)
    .map((owner) => owner.replace(/^Readonly|Constructor$/, "").replace(/^\w+\d\w*Array$/, "TypedArray"))
    .map((owner) => (owner === "IteratorObject" ? "Iterator" : owner));
  return [
    `api.${receiver?.text}.${name}_static`,
    ...owners.flatMap((owner) => [
      `javascript.builtins.${owner}.${name}`,
      `javascript.builtins.Intl.${owner}.${name}`,
      `api.${owner}.${name}`,
      `api.${owner}.${name.replace(/^on/, "")}_event`,
    ]),
    ...(["window", "globalThis"].includes(receiver?.text) ? [`api.${name}`, `api.Window.${name}`] : []),
  ];
}

const basesOf = (type) =>
  (type.getBaseTypes() ?? []).flatMap((base) => [
    base.getSymbol()?.name,
    ...(base.isClassOrInterface() ? basesOf(base) : []),
  ]);
