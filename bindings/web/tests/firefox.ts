// Drives a Firefox that is not patched, which Playwright cannot, by its own Marionette protocol.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test as base } from "@playwright/test";

/** Firefox would call home at each start. */
const QUIET = {
  "app.update.enabled": false,
  "app.normandy.enabled": false,
  "browser.region.network.url": "",
  "browser.safebrowsing.downloads.enabled": false,
  "datareporting.healthreport.uploadEnabled": false,
  "datareporting.policy.dataSubmissionEnabled": false,
  "extensions.systemAddon.update.enabled": false,
  "extensions.update.enabled": false,
  "media.gmp-manager.updateEnabled": false,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "network.dns.disabled": true,
  "toolkit.telemetry.enabled": false,
  "toolkit.telemetry.unified": false,
};

interface Firefox {
  open(url: string): Promise<void>;
  click(selector: string): Promise<void>;
  type(selector: string, keys: string): Promise<void>;
  /** The text of an element, or the value of a field. */
  read(selector: string): Promise<string | null>;
}

/** Messages are JSON, after their length and a colon. */
async function* messages(socket: AsyncIterable<Buffer>) {
  let unread = Buffer.alloc(0);
  for await (const chunk of socket) {
    unread = Buffer.concat([unread, chunk]);
    const start = unread.indexOf(":") + 1;
    const end = start + parseInt(`${unread}`);
    // Each answers one command, so no two come at once.
    if (start === 0 || unread.length < end) continue;
    yield JSON.parse(`${unread.subarray(start, end)}`);
    unread = unread.subarray(end);
  }
}

async function drive(port: number): Promise<Firefox> {
  const socket = connect(port, "127.0.0.1");
  const replies = messages(socket);
  const send = async (command: string, parameters = {}) => {
    const message = JSON.stringify([0, 1, `WebDriver:${command}`, parameters]);
    socket.write(`${Buffer.byteLength(message)}:${message}`);
    const [, , error, result] = (await replies.next()).value;
    if (error) throw new Error(`${command}: ${error.message}`);
    return result?.value;
  };
  const find = async (value: string) =>
    Object.values(await send("FindElement", { using: "css selector", value }))[0];
  const script =
    "const it = document.querySelector(arguments[0]); return it?.value ?? it?.innerText";
  await replies.next();
  await send("NewSession");
  return {
    open: (url) => send("Navigate", { url }),
    click: async (selector) => send("ElementClick", { id: await find(selector) }),
    type: async (selector, text) => send("ElementSendKeys", { id: await find(selector), text }),
    read: (selector) => send("ExecuteScript", { script, args: [selector] }),
  };
}

export const test = base.extend<{ firefox: Firefox }>({
  // oxlint-disable-next-line no-empty-pattern -- Playwright wants a pattern here.
  firefox: async ({}, use) => {
    const profile = mkdtempSync(join(tmpdir(), "cubeorder-firefox-"));
    const settings = Object.entries({ ...QUIET, "marionette.port": 0 });
    const lines = settings.map((pair) => `user_pref(${JSON.stringify(pair).slice(1, -1)});\n`);
    writeFileSync(join(profile, "user.js"), lines.join(""));
    const flags = ["--headless", "--marionette", "--no-remote", "--profile", profile];
    const browser = spawn(process.env.FIREFOX ?? "firefox-esr", flags, { stdio: "ignore" });
    const ended = once(browser, "exit");
    try {
      const file = join(profile, "MarionetteActivePort");
      const port = () => (existsSync(file) ? Number(readFileSync(file, "utf8")) : 0);
      await expect.poll(port, { timeout: 90_000 }).toBeGreaterThan(0);
      await use(await drive(port()));
    } finally {
      browser.kill();
      await ended;
      rmSync(profile, { recursive: true, force: true, maxRetries: 10 });
    }
  },
});
