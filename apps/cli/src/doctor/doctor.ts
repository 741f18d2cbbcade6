import { accessSync, constants, existsSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { listSessions, TidemarkError } from "@tidemark/core";
import {
  type Environment,
  type LoadedConfig,
  listSettings,
  loadConfig,
  openHomeStore,
  readClaudeSettings,
  tidemarkHome,
} from "@tidemark/node";
import { colors } from "../terminal/colors.ts";
import { count, shortPath, widthOf, wrap } from "../terminal/layout.ts";
import { printableJson, printableLine } from "../terminal/printable.ts";
import { checkClaude } from "./claude.ts";
import { type Finding, finding, type Point } from "./findings.ts";
import { checkCodex, checkOpenCode } from "./other-agents.ts";
import { checkPaseo } from "./paseo.ts";

const MARKS: Record<Finding["level"], string> = {
  ok: colors.green("✓"),
  info: colors.dim("·"),
  warning: colors.yellow("!"),
  problem: colors.red("✗"),
};

function describeConfig({ input, config, sources }: LoadedConfig): Finding[] {
  const { auto, threshold_percent, economy } = config.compaction;
  const when = `compacts at ${threshold_percent}% of the window${economy ? ", or sooner when that is cheaper" : ""}`;
  return [
    finding("ok", `Preset ${config.preset}: ${auto ? when : "automatic compaction is off"}.`),
    ...listSettings(input).map(([key, value]) =>
      finding("info", `${key} = ${JSON.stringify(value)}, from ${shortPath(sources[key] ?? "")}`),
    ),
  ];
}

async function checkStore(env: Environment): Promise<Finding[]> {
  const home = tidemarkHome(env);
  let nearest = home;
  while (!existsSync(nearest)) nearest = dirname(nearest);
  accessSync(nearest, constants.W_OK);
  const sessions = await listSessions(openHomeStore(env));
  const archives = new Set(sessions.flatMap((session) => session.archives));
  const findings = [
    finding(
      "ok",
      `${shortPath(home)} holds ${count(archives.size, "archive")} from ${count(sessions.length, "session")}.`,
    ),
  ];
  const tenants = statSync(`${home}/tenants`, { throwIfNoEntry: false });
  if (process.platform !== "win32" && tenants && tenants.mode & 0o077)
    findings.push(
      finding("warning", `Other users can list the archive. Run \`chmod 700 ${shortPath(home)}/tenants\`.`),
    );
  return findings;
}

/** A check that fails is a finding, and the others still run. */
async function attempt(check: () => Finding[] | Promise<Finding[]>): Promise<Finding[]> {
  try {
    return await check();
  } catch (error) {
    if (error instanceof TidemarkError || "syscall" in (error as Error))
      return [finding("problem", (error as Error).message)];
    throw error;
  }
}

/** `tidemark doctor`. It changes nothing, and exits with 1 if it finds a problem. */
export async function runDoctor({ json }: { json?: boolean }): Promise<void> {
  const { env } = process;
  const settings = readClaudeSettings({ cwd: process.cwd(), env });
  let loaded: LoadedConfig | undefined;
  let points: Point[] = [];
  const sections: Record<string, Finding[]> = {
    Config: await attempt(async () => {
      loaded = await loadConfig();
      return describeConfig(loaded);
    }),
    Store: await attempt(() => checkStore(env)),
    "Claude Code": await attempt(() => {
      if (!loaded) return [finding("warning", "Until the config is corrected, Claude Code compacts by itself.")];
      const claude = checkClaude(loaded.config, settings, env);
      points = claude.points;
      return claude.findings;
    }),
    Paseo: await attempt(() => checkPaseo(process.cwd(), env)),
    Codex: await attempt(() => checkCodex(env)),
    OpenCode: checkOpenCode(env),
  };

  const row = ({ level, text }: Finding): string =>
    wrap(`  ${MARKS[level]}`, printableLine(text), widthOf(process.stdout));
  const blocks = Object.entries(sections).map(([title, findings]) =>
    [colors.bold(title), ...findings.map(row)].join("\n"),
  );
  process.stdout.write(`${json ? printableJson({ sections, points }) : blocks.join("\n\n")}\n`);
  if (Object.values(sections).some((findings) => findings.some(({ level }) => level === "problem")))
    process.exitCode = 1;
}
