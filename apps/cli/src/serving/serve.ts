import { type PresetName, resolveConfig, TidemarkError } from "@tidemark/core";
import { engineOptions, parseQuantity } from "@tidemark/node";
import { ensureLocalKey, isLoopback, type RunningServer, startServer } from "@tidemark/server";
import { colors } from "../terminal/colors.ts";
import { field, shortPath } from "../terminal/layout.ts";
import { printableLine } from "../terminal/printable.ts";

export interface ServeFlags {
  port: string;
  host: string;
  preset?: PresetName;
  anthropicUrl?: string;
  openaiUrl?: string;
  store?: string;
  requireKey?: boolean;
  maxBodyMb?: string;
  rateLimit?: string;
}

function wholeNumber(text: string, name: string, min: number, max: number): number {
  const value = /\d/.test(text) ? parseQuantity(text, { name }) : Number.NaN;
  if (Number.isInteger(value) && value >= min && value <= max) return value;
  throw new TidemarkError("invalid_config", `${name} takes a whole number from ${min} to ${max}, not ${text}.`, {
    field: name,
  });
}

function describeServer(
  { url, anthropicUrl, openaiUrl }: RunningServer,
  preset: string,
  keyPath: string | undefined,
): string {
  const line = (label: string, text: string): string => field(label, text, Infinity, colors.dim);
  const keys = keyPath
    ? `curl -H "x-tidemark-key: $(cat ${shortPath(keyPath)})" ${url}/v1/sessions`
    : "every request needs an API key, in the x-tidemark-key header";
  return [
    `Tidemark is listening on ${colors.cyan(url)}, with the ${preset} preset.`,
    line("Anthropic", `ANTHROPIC_BASE_URL=${anthropicUrl}`),
    line("OpenAI", `OPENAI_BASE_URL=${openaiUrl}`),
    line("Page", `${url}/`),
    line("Reference", `${url}/docs`),
    line(keyPath ? "Sessions" : "Keys", keys),
  ].join("\n");
}

/** The first signal lets the requests under way finish, and a second cuts them. */
function closeOnSignal(server: RunningServer, log: (line: string) => void): Promise<void> {
  return new Promise((resolve) => {
    let closing = false;
    const stop = (): void => {
      if (!closing) log("Stopping once the requests under way have finished. Signal again to cut them.");
      resolve(server.close(closing ? { graceMs: 0 } : {}));
      closing = true;
    };
    process.on("SIGINT", stop).on("SIGTERM", stop);
  });
}

/** `tidemark serve` */
export async function runServe(flags: ServeFlags): Promise<void> {
  const { host, preset, anthropicUrl, openaiUrl, requireKey, maxBodyMb, rateLimit } = flags;
  const limits = {
    port: wholeNumber(flags.port, "--port", 0, 65_535),
    // V8 holds no string of 512 MB.
    maxBodyBytes: maxBodyMb === undefined ? undefined : wholeNumber(maxBodyMb, "--max-body-mb", 1, 500) * 2 ** 20,
    requestsPerMinute: rateLimit === undefined ? undefined : wholeNumber(rateLimit, "--rate-limit", 0, 1e9),
  };
  // Its clients work in any number of projects, so the folder that it was started in is none of theirs.
  const { project: _, ...engine } = await engineOptions({ overrides: preset === undefined ? {} : { preset } });
  const localKey = isLoopback(host) && !requireKey ? await ensureLocalKey() : undefined;
  const log = (line: string): void => void process.stderr.write(`${printableLine(line)}\n`);
  const server = await startServer({
    ...engine,
    ...limits,
    ...{ host, anthropicUrl, openaiUrl, requireKey, log },
    postgresUrl: flags.store,
    localKey: localKey?.key,
    routes: { command: "tidemark recall" },
  });
  const closed = closeOnSignal(server, log);
  process.stdout.write(`${describeServer(server, resolveConfig(engine.config).preset, localKey?.path)}\n`);
  await closed;
}
