// Refuses a JSDoc type that turns the type check off. The compiler and Biome refuse only the implicit kind.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import ts from "typescript";

const UNCHECKED = [ts.SyntaxKind.AnyKeyword, ts.SyntaxKind.JSDocAllType, ts.SyntaxKind.JSDocUnknownType];
const [folder] = process.argv.slice(2);

for (const name of readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((one) => one.endsWith(".js"))) {
  const path = join(folder, name);
  const file = ts.createSourceFile(path, readFileSync(path, "utf8"), ts.ScriptTarget.Latest, true);
  const visit = (/** @type {ts.Node} */ node) => {
    if (UNCHECKED.includes(node.kind)) {
      const { line } = file.getLineAndCharacterOfPosition(node.getStart());
      console.error(`${path}:${line + 1}: name the type, or use unknown, in place of ${node.getText()}.`);
      process.exitCode = 1;
    }
    for (const child of node.getChildren()) visit(child);
  };
  visit(file);
}
