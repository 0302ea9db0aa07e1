import createGo from "generated/go-runtime.js";
import packedWasm from "generated/packed-wasm.txt";
import { compilePackedWasm } from "../bytes/packing";
import { type CallGo, instantiate } from "../matcher/instance";

// The programs in this folder run in Node, during the build, and print a part of it.

export const startMatcher = async (): Promise<CallGo> => instantiate(await compilePackedWasm(packedWasm), createGo);
