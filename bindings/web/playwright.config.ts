import { execFileSync } from "node:child_process";
import { defineConfig } from "@playwright/test";

/** Playwright's own downloads of browsers are not needed. */
const find = (program: string) => `${execFileSync("which", [program])}`.trim();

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

export default defineConfig({
  testDir: "tests",
  reporter: "list",
  // Generous, so that a busy machine fails no test. Speed is the benchmark's job.
  timeout: 120_000,
  expect: { timeout: 30_000 },
  projects: [
    {
      name: "chromium",
      use: {
        launchOptions: {
          executablePath: process.env.CHROMIUM ?? find("chromium"),
          args: ["--disable-quic"],
        },
      },
    },
    {
      name: "firefox",
      testMatch: "browsers.spec.ts",
      use: {
        browserName: "firefox",
        // This channel drives a Firefox that is not patched.
        channel: "moz-firefox",
        launchOptions: {
          executablePath: process.env.FIREFOX ?? find("firefox-esr"),
          firefoxUserPrefs: QUIET,
        },
      },
    },
  ],
});
