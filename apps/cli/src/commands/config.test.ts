import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PRESETS } from "@tidemark/core";
import { listSettings } from "@tidemark/node";
import { REPOSITORY_ROOT } from "@tidemark/testing";
import { describe, expect, test } from "vitest";
import { workspace } from "./fixtures/workspace.ts";

describe("tidemark config", () => {
  test("sets, shows and unsets keys in both files", async () => {
    const { run } = workspace();
    await run("config set compaction.threshold_tokens 200k");
    await run("config set compaction.threshold_percent 60% --project");
    expect((await run("config set compaction.threshold_percent 70")).stderr).toContain(".tidemark.json overrides it");
    const { stdout } = await run("config --preset reasoning");
    expect(stdout).toMatch(/threshold_percent +60 +project file\n.*threshold_tokens +200,000 +user file/);
    expect(stdout).toMatch(/prune +true +preset reasoning/);
    await run("config unset compaction.threshold_percent --project");
    expect((await run("config compaction.threshold_percent")).stdout).toBe("70\n");
  });

  test("takes ~ in TIDEMARK_HOME for the home folder, not for one in the project", async () => {
    const { run, home, cwd } = workspace({ TIDEMARK_HOME: "~/elsewhere" });
    await run("config set preset paseo");
    expect(readFileSync(join(home, "elsewhere/config.json"), "utf8")).toContain("paseo");
    expect(readdirSync(cwd)).toEqual(["session.json"]);
  });

  test.each([
    ["archive.retention_days", "30d", "30"],
    ["compaction.threshold_tokens", "off", "0"],
    ["nudge.percent", "none", "0"],
  ])("reads %s = %s as %s", async (key, text, value) => {
    const { run } = workspace();
    expect((await run(["config", "set", key, text])).code).toBe(0);
    expect((await run(["config", "get", key])).stdout).toBe(`${value}\n`);
  });

  test.each([
    ["config threshold_percent", "Did you mean compaction.threshold_percent?"],
    ["config models", "models is not set"],
    ["config set compaction.model haiku", "PROVIDER/MODEL"],
    ["compact session.json --model haiku", "PROVIDER/MODEL"],
  ])("%s fails with advice, and writes nothing", async (command, advice) => {
    const { run, home, cwd } = workspace();
    expect(await run(command)).toMatchObject({ code: 1, stderr: expect.stringContaining(advice) });
    expect([...readdirSync(home), ...readdirSync(cwd)]).toEqual(["session.json"]);
  });

  test("suggests the key that was meant, and lets the misspelt one be removed", async () => {
    const { run, cwd } = workspace();
    writeFileSync(join(cwd, ".tidemark.json"), '{\n"compaction": {"treshold_percent": 60}}');
    const { code, stderr } = await run("status session.json");
    expect(code).toBe(1);
    expect(stderr).toMatch(/\.tidemark\.json, line 2: .*Did you mean compaction.threshold_percent\?\n$/);
    await run("config unset compaction.treshold_percent --project");
    expect((await run("status session.json")).code).toBe(0);
  });
});

function describeKeys({ properties }, prefix = "") {
  const defaults = new Map(listSettings(PRESETS.tidemark));
  return Object.entries(properties).flatMap(([name, schema]) => {
    const key = prefix + name;
    if (schema.properties) return describeKeys(schema, `${key}.`);
    if (schema.additionalProperties) return describeKeys(schema.additionalProperties, `${key}.<model>.`);
    const takes = (schema.anyOf ?? [schema]).map(({ type, minimum, maximum, enum: names }) => {
      const range = maximum <= 100 ? ` from ${minimum} to ${maximum}` : minimum === undefined ? "" : ` ≥ ${minimum}`;
      return names?.join(", ") ?? type + range;
    });
    const value = JSON.stringify(defaults.get(key)) ?? "";
    const shown = value.length > 20 ? "built in" : value && `\`${value}\``;
    return `| \`${key}\` | ${takes.join(" or ")} | ${shown} | ${schema.description} |`;
  });
}

function describePresets() {
  const presets = Object.values(PRESETS).map((preset) => new Map(listSettings(preset)));
  const rows = [...presets[0].keys()].map((key) => [key, ...presets.map((preset) => preset.get(key))]);
  const [head, ...body] = rows.filter(([, ...values]) => new Set(values).size > 1);
  const row = (cells) => `| ${cells.map((cell) => `\`${cell}\``).join(" | ")} |`;
  return [row(head), `|${"---|".repeat(head.length)}`, ...body.map(row)];
}

test("the tables of docs/configuration.md are current (vitest --update rewrites them)", async () => {
  const path = join(REPOSITORY_ROOT, "docs/configuration.md");
  const schema = JSON.parse((await workspace().run("config schema")).stdout);
  const tables = {
    presets: describePresets(),
    keys: ["| Key | Takes | Default | Meaning |", "|---|---|---|---|", ...describeKeys(schema)],
  };
  const page = readFileSync(path, "utf8").replace(
    /<!-- generated: (\w+) -->.*?<!-- end -->/gs,
    (_, name) => `<!-- generated: ${name} -->\n${tables[name].join("\n")}\n<!-- end -->`,
  );
  expect(page).toContain("| `compaction.threshold_percent` | number");
  await expect(page).toMatchFileSnapshot(path);
});
