import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { requireBrowser } from "./browsers";
import { eventually } from "./eventually";

// Playwright and Puppeteer do not drive the system's WebKit, so this speaks W3C WebDriver to it.

const KEYS = { Backspace: "\ue003", "\n": "\ue007", Control: "\ue009", End: "\ue010" };
const keyAction = (type) => (key) => ({ type, value: KEYS[key] ?? key });
const [down, up] = [keyAction("keyDown"), keyAction("keyUp")];

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  server.close();
  return port;
}

async function startDisplay() {
  const display = spawn("Xvfb", ["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1366x900x24"]);
  const [number] = await once(display.stdout, "data");
  return { name: `:${String(number).trim()}`, stop: () => display.kill() };
}

/** Drives Safari's engine as WebKitGTK builds it. The folder is its home, and takes its downloads. */
export async function launchWebKit(folder) {
  const [display, port] = await Promise.all([startDisplay(), freePort()]);
  const env = { PATH: process.env.PATH, HOME: folder, DISPLAY: display.name, NO_AT_BRIDGE: "1" };
  const driver = spawn(requireBrowser("webkit"), [`--port=${port}`], { env, cwd: folder, stdio: "ignore" });
  async function ask(method, path, body) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit, ${path}: ${value.error}: ${value.message}`);
    return value;
  }
  await eventually(async () => (await ask("GET", "/status").catch(() => null))?.ready, true);
  const { sessionId } = await ask("POST", "/session", { capabilities: {} });
  const post = (path, body = {}) => ask("POST", `/session/${sessionId}/${path}`, body);
  const act = (type, actions) => post("actions", { actions: [{ id: type, type, actions }] });
  await post("window/rect", { width: 1300, height: 880 });
  return {
    errors: [],
    goto: (url) => post("url", { url }),
    reload: () => post("refresh"),
    evaluate: (expression) => post("execute/sync", { script: `return ${expression}`, args: [] }),
    click: (x, y) =>
      act("pointer", [
        { type: "pointerMove", x, y },
        { type: "pointerDown", button: 0 },
        { type: "pointerUp", button: 0 },
      ]),
    type: (text) =>
      act(
        "key",
        [...text].flatMap((key) => [down(key), up(key)]),
      ),
    press: (...keys) => act("key", [...keys.map(down), ...keys.toReversed().map(up)]),
    async upload(selector, path) {
      const [element] = Object.values(await post("element", { using: "css selector", value: selector }));
      await post(`element/${element}/value`, { text: path });
    },
    async close() {
      await ask("DELETE", `/session/${sessionId}`).finally(() => {
        driver.kill();
        display.stop();
      });
    },
  };
}
