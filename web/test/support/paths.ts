import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { join } from "node:path";

export const root = join(import.meta.dirname, "../../..");
export const dist = join(root, "dist");
export const shared = join(root, "../shared/data");

assert(existsSync(shared) || !process.env.REQUIRE_SHARED_DATA, "the shared test data is required");

/** The options of a test that reads the outside test data. */
export const needsShared = { skip: !existsSync(shared) && "no shared test data in ../shared/data" };
