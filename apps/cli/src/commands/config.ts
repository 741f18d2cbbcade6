import { configJsonSchema, formatTokens, TidemarkError } from "@tidemark/core";
import {
  checkKey,
  checkModelName,
  configPath,
  listSettings,
  loadConfig,
  parseSetting,
  saveSetting,
} from "@tidemark/node";
import { colors } from "../terminal/colors.ts";
import { field, fit, shortPath, widthOf } from "../terminal/layout.ts";
import { printableJson, printableLine } from "../terminal/printable.ts";
import { overridesOf } from "./input.ts";

const VALUE_WIDTH = 26;

function describeValue(value: unknown): string {
  if (Number.isInteger(value)) return formatTokens(value as number);
  return value === null ? "none" : printableLine(String(value));
}

/** `tidemark config [key]` */
export async function showConfig(only: string | undefined, flags: { preset?: string; json?: boolean }): Promise<void> {
  const { config, sources } = await loadConfig({ overrides: overridesOf(flags) });
  const settings = listSettings(config).filter(([key]) => !only || key === only || key.startsWith(`${only}.`));
  if (settings.length === 0) {
    checkKey(only as string);
    throw new TidemarkError("not_found", `${only} is not set. Run \`tidemark config\` to list the settings.`);
  }
  if (flags.json) {
    const entries = settings.map(([key, value]) => [key, { value, source: sources[key] }]);
    process.stdout.write(`${printableJson(Object.fromEntries(entries))}\n`);
    return;
  }
  const single = settings.find(([key]) => key === only);
  if (single) {
    process.stdout.write(`${printableLine(String(single[1] ?? "none"))}\n`);
    return;
  }

  const files = { user: configPath({}), project: configPath({ project: "." }) };
  const keyWidth = settings.reduce((widest, [key]) => Math.max(widest, key.length), 0);
  const rows = settings.map(([key, value]) => {
    const source = sources[key] as string;
    const file = Object.entries(files).find(([, path]) => path === source)?.[0];
    const shown = fit(describeValue(value), VALUE_WIDTH).padEnd(VALUE_WIDTH);
    const rest =
      file || source === "flag"
        ? `${colors.bold(shown)}  ${colors.cyan(file ? `${file} file` : source)}`
        : `${shown}  ${colors.dim(source)}`;
    return `${printableLine(key).padEnd(keyWidth)}  ${rest}`;
  });
  const places = [
    field("User", shortPath(files.user), widthOf(process.stdout), colors.dim),
    field("Project", shortPath(files.project), widthOf(process.stdout), colors.dim),
  ];
  process.stdout.write(`${[...rows, "", ...places].join("\n")}\n`);
}

/** `tidemark config set` and, with no text, `tidemark config unset` */
export async function setConfig(key: string, text: string | undefined, flags: { project?: boolean }): Promise<void> {
  const value = text === undefined ? undefined : parseSetting(key, text);
  if (key === "compaction.model" && typeof value === "string" && !flags.project) checkModelName(value);
  const path = await saveSetting(key, value, { project: flags.project ? "." : undefined });
  const change = value === undefined ? "is not set" : `= ${describeValue(value)}`;
  process.stdout.write(`${printableLine(key)} ${change} in ${shortPath(path)}\n`);

  // The change is made, so a fault elsewhere in the files is no failure of this command.
  const warning = await loadConfig().then(
    ({ sources }) => value !== undefined && sources[key] !== path && `${sources[key]} overrides it in this project.`,
    (error: Error) => error.message,
  );
  if (warning) process.stderr.write(`note: ${printableLine(warning)}\n`);
}

/** `tidemark config schema` */
export function printSchema(): void {
  process.stdout.write(`${printableJson(configJsonSchema())}\n`);
}
