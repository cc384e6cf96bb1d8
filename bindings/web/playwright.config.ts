import { execFileSync } from "node:child_process";
import { defineConfig } from "@playwright/test";

/** Playwright's own download of a browser is not needed. */
export const launchOptions = {
  executablePath: process.env.CHROMIUM ?? `${execFileSync("which", ["chromium"])}`.trim(),
  args: ["--disable-quic"],
};

export default defineConfig({
  testDir: "tests",
  reporter: "list",
  workers: 2,
  // Generous, so that a busy machine fails no test. Speed is the benchmark's job.
  timeout: 120_000,
  expect: { timeout: 30_000 },
  use: { launchOptions },
});
