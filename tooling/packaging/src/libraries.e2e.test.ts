import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { startMockProvider } from "@tidemark/mock-providers";
import { findChromium, openTab } from "@tidemark/testing/browser";
import { build } from "esbuild";
import { publint } from "publint";
import { beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { type Stranger, stranger } from "./stranger.ts";

const CORE_WORKS = { compacted: true, recalled: true, restored: true, prepared: true };
const RESOLUTIONS = ["--module nodenext", "--module esnext --moduleResolution bundler"];
const TSC = "tsc --strict --target es2023 --types node";

const packer = stranger();
const chromium = findChromium();

beforeAll(async () => {
  const clone = await packer.clone();
  await packer.run("npx -y pnpm@10 install --frozen-lockfile", clone);
  await packer.run(`npx -y pnpm@10 -F @tidemark/core -F @tidemark/node pack --pack-destination "${packer.cwd}"`, clone);
});

async function project(install, ...more) {
  const user = stranger();
  writeFileSync(join(user.cwd, "package.json"), '{ "type": "module" }');
  cpSync(new URL("fixtures", import.meta.url), user.cwd, { recursive: true });
  await user.run(`${install} "${packer.cwd}"/*.tgz typescript@5 @types/node@20 ${more.join(" ")}`);
  return user;
}

test.each(["core", "node"])("publint finds nothing in @tidemark/%s", async (name) => {
  const file = readdirSync(packer.cwd).find((file) => file.startsWith(`tidemark-${name}-`));
  const tarball = new Uint8Array(readFileSync(join(packer.cwd, file))).buffer;
  expect((await publint({ pack: { tarball }, level: "warning" })).messages).toEqual([]);
  expect(await packer.run(`tar -tf ${file}`)).toContain("package/LICENSE");
});

describe("a project without ai", () => {
  let user: Stranger;
  beforeAll(async () => {
    user = await project("npm install");
    expect(existsSync(join(user.cwd, "node_modules/ai"))).toBe(false);
  });

  test.each(RESOLUTIONS)("compiles with %s, the libraries' own declarations included, and runs", async (flags) => {
    await user.run(`rm -rf "$TIDEMARK_HOME" && ${TSC} ${flags} --outDir out uses-node.ts`);
    expect(JSON.parse(await user.run("node out/uses-node.js"))).toEqual({
      ...CORE_WORKS,
      stored: true,
      oneErrorClass: true,
    });
  });

  test.skipIf(!chromium)("bundles core for a browser, and runs it there", async () => {
    const { outputFiles } = await build({
      entryPoints: [join(user.cwd, "uses-core.ts")],
      bundle: true,
      platform: "browser",
      globalName: "app",
      write: false,
    });
    const { page, errors } = await openTab(chromium);
    await page.addScriptTag({ content: outputFiles[0].text });
    expect(await page.evaluate("app.useCore()")).toEqual(CORE_WORKS);
    expect(errors).toEqual([]);
  });
});

test("a pnpm project with ai compiles both ways, and calls a model through the middleware", async () => {
  const { run } = await project("npx -y pnpm@10 add", "ai@6", "@ai-sdk/openai@3", "zod@4");
  const mock = await startMockProvider({ script: () => "From the mock." });
  onTestFinished(() => mock.close());
  for (const flags of RESOLUTIONS) await run(`${TSC} ${flags} --skipLibCheck --outDir out uses-ai.ts uses-node.ts`);
  expect(await run(`node out/uses-ai.js ${mock.v1}`)).toBe("From the mock.\n");
  expect(JSON.parse(await run("node out/uses-node.js"))).toMatchObject({ oneErrorClass: true });
});
