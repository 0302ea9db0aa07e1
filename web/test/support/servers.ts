import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { basename, extname, join } from "node:path";
import { createInterface } from "node:readline";
import { dist } from "./paths";

/** Starts a server on a loopback port of its own, which makes it an origin of its own. */
export async function serve(handler) {
  const server = createServer(handler).listen(0, "127.0.0.1").unref();
  await once(server, "listening");
  server.on("connection", (socket) => socket.unref());
  return `http://127.0.0.1:${server.address().port}`;
}

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

/** A careless static host: dist/ under a sub-path, no CORS, and the wrong type for .wasm. */
export async function serveStatic() {
  const origin = await serve(async (request, response) => {
    const path = new URL(request.url, "http://host").pathname.replace(/\/$/, "/index.html");
    const body = path.startsWith("/tools/robots/") && (await readFile(join(dist, basename(path))).catch(() => null));
    response.writeHead(body ? 200 : 404, { "Content-Type": TYPES[extname(path)] ?? "text/plain" }).end(body || "");
  });
  return `${origin}/tools/robots/`;
}

/** Runs a built serve.go until `stop` is called. */
export async function runServer(binary, flags, options = {}) {
  const server = spawn(binary, ["-addr", "127.0.0.1:0", ...flags], {
    stdio: ["ignore", "pipe", "inherit"],
    ...options,
  });
  for await (const line of createInterface(server.stdout)) {
    const address = /http:\S+/.exec(line)?.[0];
    if (address) return { address, stop: () => server.kill() };
  }
  throw new Error("the server printed no address");
}
