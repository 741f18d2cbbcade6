import { symlinkSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { registryVariables, tempDirectory, tempHome } from "@tidemark/testing";
import { expect, test } from "vitest";
import { App } from "../fake-host/app.ts";
import { used } from "../fake-host/claude.ts";
import { Daemon } from "../fake-host/daemon.ts";
import { installFromGit } from "../fake-host/install.ts";

test("the last commit installs from a fresh clone, for a daemon that has only Node and npx", async () => {
  const programs = tempDirectory();
  for (const name of ["node", "npx"]) symlinkSync(join(dirname(process.execPath), name), join(programs, name));
  const { env } = tempHome({
    PATH: [programs, "/usr/bin", "/bin"].join(delimiter),
    NODE_ENV: "production",
    ...registryVariables(),
  });
  const daemon = new Daemon(await installFromGit(env));

  expect(await daemon.open("a")).toMatchObject({ CLAUDE_AUTOCOMPACT_PCT_OVERRIDE: "60" });
  await daemon.endTurn("a", used(96_000));
  expect(daemon.agents.sent).toHaveLength(1);
  const app = new App(daemon);
  expect((await app.openSettings()).row("On a 1M model")).toContain("588,000");
  expect(app.pills.get("a").label).toBe("48%");
});
