import assert from "node:assert/strict";
import { test } from "node:test";
import { lineDiff } from "../../src/model/line-diff";
import { seeded } from "../support/random";

test("each line of a diff has its own number, and the changes make the one text of the other", () => {
  const random = seeded(14);
  const lines = () => Array.from({ length: random.below(30) }, () => random.pick(["a", "b", "c", ""]));
  for (let round = 0; round < 300; round++) {
    const [a, b] = [lines(), lines()];
    const diff = lineDiff(a, b);
    for (const { before, after, text } of diff) {
      if (before) assert.equal(text, a[before - 1]);
      if (after) assert.equal(text, b[after - 1]);
    }
    const kept = (text, side, kind) =>
      text.filter((_, i) => !diff.some((line) => line.kind === kind && line[side] === i + 1));
    assert.deepEqual(kept(a, "before", "removed"), kept(b, "after", "added"));
  }
});
