import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { root } from "../support/paths";

const source = join(root, "web/src");
const imports = readdirSync(source, { recursive: true })
  .filter((file) => /\.tsx?$/.test(file))
  .flatMap((file) =>
    [...readFileSync(join(source, file), "utf8").matchAll(/from "(\.[^"]+)"/g)].map(([, path]) => [
      file.replace(/(\.d)?\.tsx?$/, ""),
      join(dirname(file), path),
    ]),
  );

/** Returns what is left when all that imports nothing has been taken away, again and again. */
function circles(edges) {
  const rest = edges.filter(([from, to]) => from !== to && edges.some(([other]) => other === to));
  return rest.length === edges.length ? rest : circles(rest);
}

test("no circle of imports among the files, or among the folders at any depth", () => {
  assert(imports.length > 100);
  assert.deepEqual(circles(imports), []);
  const topOf = (path) => path.split("/")[0];
  for (const folderOf of [topOf, (path) => (path.includes("/") ? dirname(path) : path)])
    assert.deepEqual(circles(imports.map((edge) => edge.map(folderOf))), []);
});

test("only the model puts questions to the matcher", () => {
  const asking = imports.filter(
    ([from, to]) => /^engine\/(connection|protocol)/.test(to) && !/^(model|engine)/.test(from),
  );
  assert.deepEqual(asking, []);
});
