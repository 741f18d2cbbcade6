import { realpathSync } from "node:fs";
import { mkdtemp, rm } from "node:fs/promises";
import { constants, tmpdir } from "node:os";
import { join } from "node:path";
import {
  type ConfigInput,
  formatTokens,
  mergeConfig,
  type PresetName,
  resolveConfig,
  resolveModel,
  TidemarkError,
} from "@tidemark/core";
import { engineOptions, findProject, tidemarkHome } from "@tidemark/node";
import { type RunningServer, startServer } from "@tidemark/server";
import { errorColors } from "../terminal/colors.ts";
import { printableLine } from "../terminal/printable.ts";
import { claude } from "./claude.ts";
import { codex } from "./codex.ts";
import type { Host, Upstream } from "./host.ts";
import { opencode } from "./opencode.ts";
import { type Ending, Interrupted, run } from "./process.ts";
import { Tally } from "./tally.ts";

const HOSTS = new Map<string, Host>(Object.entries({ claude, codex, opencode }));
/** Enough for a finished reply's usage to be recorded. The agent has gone, so nobody waits for more. */
const GRACE_MS = 500;
/** The agent resends all its history, which the proxy never shortens at the source. V8 holds no string of 512 MB. */
const MAX_BODY_BYTES = 500 * 2 ** 20;

/** Adds the agent's windows for the models that neither the table nor the user's config has. */
function withWindows(config: ConfigInput = {}, windows: Upstream["windows"] = {}): ConfigInput {
  const { models } = resolveConfig(config);
  const unknown = Object.entries(windows).filter(([id, size]) => size && resolveModel(id, models).source === "default");
  return mergeConfig(config, {
    models: Object.fromEntries(unknown.map(([id, size]) => [id, { window_tokens: size }])),
  });
}

async function closingLines(tally: Tally, name: string, { title, resume }: Host): Promise<string[]> {
  const size = await tally.outgrown();
  const wayBack =
    size &&
    `${title}'s own copy of this conversation is about ${formatTokens(size)} tokens, and may not fit without Tidemark. ` +
      `To leave, run \`tidemark wrap ${name} ${resume}\` and /compact first.`;
  return [...tally.notices, ...(wayBack ? [wayBack] : []), await tally.describe()];
}

/** Ends this process as the agent ended, so that a shell or a script sees no difference. */
function endAs(ending: Ending): void {
  process.exitCode = typeof ending === "number" ? ending : 128 + constants.signals[ending];
  // Node takes SIGUSR1 as a request for its debugger.
  if (typeof ending === "string" && ending !== "SIGUSR1") process.kill(process.pid, ending);
}

/** `tidemark wrap` */
export async function runWrap(name: string, args: string[], { preset }: { preset?: PresetName }): Promise<void> {
  const host = HOSTS.get(name);
  if (!host)
    throw new TidemarkError("invalid_input", `Cannot wrap ${JSON.stringify(name)}. Name claude, codex or opencode.`);
  const [env, cwd] = [process.env, process.cwd()];
  const engine = await engineOptions({ overrides: preset === undefined ? {} : { preset } });
  const mcp = {
    command: process.execPath,
    args: [realpathSync(process.argv[1] as string), "mcp", "--project", findProject(cwd)],
    env: { TIDEMARK_HOME: tidemarkHome(env) },
  };
  const tally = new Tally();
  const servers: RunningServer[] = [];
  async function proxy(upstream: Upstream): Promise<string> {
    const server = await startServer({
      ...engine,
      ...{ secretPath: true, sameUserOnly: upstream.visible, exactUrls: true, maxBodyBytes: MAX_BODY_BYTES },
      [`${upstream.api}Url`]: upstream.url,
      config: withWindows(engine.config, upstream.windows),
      backstop: upstream.backstop,
      env: { ...(upstream.env ?? env), ...mcp.env },
      onSession: (session, { subagent }) => tally.open(session, subagent),
      onAnswer: (session, { purpose }) => tally.answered(session, purpose),
      onFault: (message) => tally.notice(message),
    });
    servers.push(server);
    return upstream.api === "openai" ? server.openaiUrl : `${server.anthropicUrl}/v1`;
  }

  const scratch = await mkdtemp(join(tmpdir(), "tidemark-wrap-"));
  let ending: Ending;
  try {
    const launch = await host.launch({ args, env, cwd, scratch, mcp, proxy });
    ending = await run(name, launch.args, {
      stdio: "inherit",
      env: { ...env, ...launch.env },
    });
  } catch (error) {
    if (!(error instanceof Interrupted)) throw error;
    ending = error.signal;
  } finally {
    await rm(scratch, { recursive: true, force: true });
    await Promise.all(servers.map((server) => server.close({ graceMs: GRACE_MS })));
  }
  // Neither a store that cannot be read nor a terminal that has closed changes the exit code.
  const lines = await closingLines(tally, name, host).catch((error: Error) => [...tally.notices, error.message]);
  process.stderr.on("error", () => {});
  for (const line of new Set(lines)) process.stderr.write(`${errorColors.dim("tidemark:")} ${printableLine(line)}\n`);
  endAs(ending);
}
