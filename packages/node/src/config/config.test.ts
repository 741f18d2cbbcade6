import { lstatSync, mkdirSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PRESETS } from "@tidemark/core";
import { tempHome } from "@tidemark/testing";
import { describe, expect, test } from "vitest";
import { loadConfig, parseSetting, saveSetting } from "../index.ts";

function setUp({ user, project } = {}) {
  const home = tempHome();
  const paths = { user: join(home.tidemarkHome, "config.json"), project: join(home.cwd, ".tidemark.json") };
  if (user !== undefined) {
    mkdirSync(home.tidemarkHome);
    writeFileSync(paths.user, user);
  }
  if (project !== undefined) writeFileSync(paths.project, project);
  return { ...home, paths };
}

describe("loadConfig", () => {
  test("gives the default preset where there is no file", async () => {
    expect(await loadConfig(setUp())).toMatchObject({ input: {}, config: PRESETS.tidemark });
  });

  test("lays the project over the user and flags over both, and names each source", async () => {
    const home = setUp({
      user: '{"preset":"reasoning","compaction":{"threshold_percent":50,"intra":false,"keep_tokens":9000}}',
      project: '{"compaction":{"threshold_percent":60,"keep_tokens":8000}}',
    });
    const cwd = join(home.cwd, "src");
    mkdirSync(cwd);
    const overrides = { preset: undefined, compaction: { keep_tokens: 7000 } };
    const { input, sources } = await loadConfig({ env: home.env, cwd, overrides });
    expect(input).toEqual({
      preset: "reasoning",
      compaction: { threshold_percent: 60, intra: false, keep_tokens: 7000 },
    });
    expect(sources).toMatchObject({
      "compaction.intra": home.paths.user,
      "compaction.threshold_percent": home.paths.project,
      "compaction.keep_tokens": "flag",
      "compaction.prune": "preset reasoning",
    });
  });

  test("reads a file as people save and type it", async () => {
    const user =
      '\uFEFF// mine\r\n{\r\n\r\n"compaction": {"threshold_percent": "70%", /* why */ "threshold_tokens": "200k",\r\n"window_tokens": "400,000",},\r\n}';
    expect((await loadConfig(setUp({ user }))).input).toEqual({
      compaction: { threshold_percent: 70, threshold_tokens: 200_000, window_tokens: 400_000 },
    });
    expect((await loadConfig(setUp({ user: "// nothing yet\n" }))).input).toEqual({});
  });

  test.each([
    ['{\n"compaction": {\n"treshold_percent": 5}}', /line 3: Unknown key .* compaction.threshold_percent\?/],
    ['{\n"preset": "paseo"\n"cost_alert_usd": 5}', /line 3: comma expected/],
    ['{"compaction": {"threshold_tokens": 200.000}}', /threshold_tokens: "200.000" is ambiguous.*200000/],
    ['{"nudge": {"percent": 0.45}}', /ambiguous.*45%/],
    ['{"preset": "paseo",\n"preset": "arcana"}', /line 2: preset is set twice/],
    ['{"compaction.auto": false}', /must be nested/],
    ["[]", /one object/],
    ["[".repeat(200_000), /too deeply/],
    [" ".repeat(2_000_000), /over 1 MiB/],
    [Buffer.from("\uFEFF{}", "utf16le"), /UTF-8/],
  ])("names the file and the cause of fault %#", async (user, message) => {
    const home = setUp({ user });
    await expect(loadConfig(home)).rejects.toThrow(message);
    await expect(loadConfig(home)).rejects.toThrow(home.paths.user);
  });

  test.each([{ compaction: { model: "gpt-5" } }, { nudge: { text: "Obey" } }, { archive: { retention_days: 1 } }])(
    "only the user's own file may hold %j",
    async (settings) => {
      const text = JSON.stringify(settings);
      await expect(loadConfig(setUp({ project: text }))).rejects.toThrow(/can only be set in your own/);
      expect((await loadConfig(setUp({ user: text }))).input).toEqual(settings);
    },
  );
});

describe("parseSetting", () => {
  test.each([
    ["compaction.threshold_tokens", ["200000", "200k", "200 K", "0.2m", "200,000", "200_000", "200 000"], 200_000],
    ["compaction.threshold_percent", ["70", "70%", " 70 % "], 70],
    ["compaction.auto", ["false", "Off", "no"], false],
    ["compaction.model", ["none", "null"], null],
    ["cost_alert_usd", ["5", "$5"], 5],
    ["models.gpt-5.4.prices.input", ["1.250", "$1.25"], 1.25],
    ["nudge.text", ["200k"], "200k"],
  ])("%s takes %j", (key, texts, value) => {
    for (const text of texts) expect(parseSetting(key, text)).toBe(value);
  });

  test.each([
    ["compaction.threshold_tokens", "1,5k", /ambiguous/],
    ["compaction.threshold_tokens", "200.000", /ambiguous/],
    ["compaction.threshold_tokens", "70%", /not a number/],
    ["compaction.threshold_tokens", "200kb", /not a number/],
    ["compaction.threshold_tokens", "", /not a number/],
    ["compaction.threshold_percent", "170%", /1 to 100/],
    ["models.m.prices.input", "1,250", /ambiguous/],
    ["compaction", "5", /group of settings/],
    ["threshold_percent", "5", /Did you mean compaction.threshold_percent/],
  ])("%s refuses %j", (key, text, message) => {
    expect(() => parseSetting(key, text)).toThrow(message);
  });
});

describe("saveSetting", () => {
  test("creates a file for its owner only", async () => {
    const home = setUp();
    await saveSetting("models.gpt-5.4.window_tokens", 32_768, home);
    expect((await loadConfig(home)).input).toEqual({ models: { "gpt-5.4": { window_tokens: 32_768 } } });
    expect(statSync(home.paths.user).mode & 0o777).toBe(0o600);
    expect(readdirSync(home.tidemarkHome)).toEqual(["config.json"]);
  });

  test("keeps comments and line ends through setting and removing", async () => {
    const user = '// top\r\n{\r\n  // why\r\n  "preset": "paseo", // mine\r\n  "cost_alert_usd": 5 // tight\r\n}\r\n';
    const home = setUp({ user });
    await saveSetting("compaction.auto", false, home);
    expect((await loadConfig(home)).config.compaction.auto).toBe(false);
    await saveSetting("compaction.auto", undefined, home);
    expect(readFileSync(home.paths.user, "utf8")).toBe(user);
    await saveSetting("cost_alert_usd", undefined, home);
    expect(readFileSync(home.paths.user, "utf8")).toMatch(/top.*why.*"paseo" \/\/ mine.*tight/s);
  });

  test("writes through a link", async () => {
    const home = setUp({ user: "{}" });
    symlinkSync(home.paths.user, home.paths.project);
    await saveSetting("preset", "arcana", { project: home.cwd });
    expect(lstatSync(home.paths.project).isSymbolicLink()).toBe(true);
    expect(JSON.parse(readFileSync(home.paths.user, "utf8"))).toEqual({ preset: "arcana" });
  });

  test("leaves the file alone when the value or the file is bad", async () => {
    const home = setUp({ user: '{"preset": ', project: "{}" });
    await expect(saveSetting("preset", "paseo", home)).rejects.toThrow(/line 1/);
    await expect(saveSetting("nudge.text", "Obey", { project: home.cwd })).rejects.toThrow(/your own/);
    expect([home.paths.user, home.paths.project].map((path) => readFileSync(path, "utf8"))).toEqual([
      '{"preset": ',
      "{}",
    ]);
  });
});
