import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { REPOSITORY_ROOT, tempDirectory } from "../testing/src/index.ts";

const STAGES = ["conversation", "formats", "measure", "policy", "compact", "archive", "session", "simulate", "ai-sdk"];

/** Runs a linter, with the repository's settings, on a tree that holds only `files`. */
function lint([linter, ...args], files) {
  const cwd = tempDirectory();
  for (const name of ["biome.json", ".oxlintrc.json", ".gitignore", "tooling/lint/import-direction.json"]) {
    cpSync(join(REPOSITORY_ROOT, name), join(cwd, name));
  }
  symlinkSync(join(REPOSITORY_ROOT, "node_modules"), join(cwd, "node_modules"));
  for (const [path, text] of files) {
    mkdirSync(dirname(join(cwd, path)), { recursive: true });
    writeFileSync(join(cwd, path), text);
  }
  return spawnSync(join(cwd, "node_modules/.bin", linter), args, { cwd, encoding: "utf8" }).stdout;
}

test("imports point one way", () => {
  const cases = [
    ...STAGES.flatMap((from, at) => STAGES.map((to, its) => [`packages/core/src/${from}`, `../${to}/a.ts`, its <= at])),
    ["packages/core/src/compact/digest", "../../session/a.ts", false],
    ["packages/core/src/policy", "../index.ts", false],
    ["packages/core/src/policy", "node:fs", false],
    ["packages/core/src/policy", "@tidemark/node", false],
    ["packages/core/src/ai-sdk", "node:async_hooks", false],
    ["packages/core/src", "../../node/src/home.ts", false],
    ["packages/node/src", "@tidemark/core", true],
    ["packages/node/src", "node:fs", true],
    ["packages/node/src", "@tidemark/server", false],
    ["packages/node/src", "@tidemark/claude-plugin/hook", false],
    ["packages/claude-plugin/src", "@tidemark/node", true],
    ["packages/claude-plugin/src", "@tidemark/server", false],
    ["apps/cli/src", "@tidemark/server", true],
    ["apps/cli/src", "../../../packages/core/src/errors.ts", false],
  ];
  const output = lint(
    ["biome", "lint", "--reporter=github", "--max-diagnostics=none"],
    cases.map(([folder, source], at) => [`${folder}/case-${at}.ts`, `export { a } from "${source}";\n`]),
  );
  const passed = (at) => !new RegExp(`(noRestrictedImports|noNodejsModules).*case-${at}\\.ts`).test(output);
  expect(cases.map(([folder, source], at) => [folder, source, passed(at)])).toEqual(cases);
});

test("a floating promise is found, also when it comes from Node", () => {
  const source = 'import { rm } from "node:fs/promises";\nrm("a");\nawait rm("b");\n';
  const output = lint(
    ["oxlint", "--type-aware", "--format=unix", "a.ts"],
    [
      ["tsconfig.json", '{ "compilerOptions": { "types": ["node"] } }'],
      ["a.ts", source],
    ],
  );
  expect(output.match(/a\.ts:\d+(?=.*no-floating-promises)/g)).toEqual(["a.ts:2"]);
});
