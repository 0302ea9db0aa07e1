import { readdir, readFile, rename, writeFile } from "node:fs/promises";
import { promisify } from "node:util";
import { brotliCompress, constants } from "node:zlib";

const params = { [constants.BROTLI_PARAM_LGWIN]: constants.BROTLI_MAX_WINDOW_BITS };
const names = await readdir(".");
const missing = names.filter((name) => /\.(wasm|js|css)$/.test(name) && !names.includes(`${name}.br`));

await Promise.all(
  missing.map(async (name) => {
    // A running server must never see half a file.
    const unfinished = `.${name}.${process.pid}`;
    await writeFile(unfinished, await promisify(brotliCompress)(await readFile(name), { params }));
    await rename(unfinished, `${name}.br`);
  }),
);
