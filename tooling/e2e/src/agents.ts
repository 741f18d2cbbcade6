import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { text } from "node:stream/consumers";
import type { MockProvider } from "@tidemark/mock-providers";
import { type CommandResult, type TempHome, tempHome } from "@tidemark/testing";
import { type AgentName, installAgent } from "./install.ts";

const RUN_TIMEOUT_MS = 300_000;

/** A new user of one agent, whose only provider is the mock. It fits `runTidemark` as it is. */
export interface Agent extends TempHome {
  /** The arguments that make the agent answer a prompt and exit, using tools without asking. */
  headless(prompt: string, options?: { resume?: boolean }): string[];
  /** Runs the agent to its end, with `variables` added to its environment. Any exit code resolves. */
  run(args: string[], variables?: Record<string, string>): Promise<CommandResult>;
}

interface Profile {
  variables(mock: MockProvider): Record<string, string>;
  files?(mock: MockProvider): Record<string, string>;
  headless(prompt: string, resume: boolean): string[];
}

const OPENCODE_OFF = [
  "AUTOUPDATE",
  "MODELS_FETCH",
  "LSP_DOWNLOAD",
  "DEFAULT_PLUGINS",
  "CLAUDE_CODE",
  "EXTERNAL_SKILLS",
];
const CODEX_OFF = ["plugins", "apps", "api_key_model_discovery", "daemon_auto_start", "daemon_updates"];

const PROFILES: Record<AgentName, Profile> = {
  claude: {
    variables: ({ url }) => ({
      ANTHROPIC_BASE_URL: url,
      ANTHROPIC_API_KEY: "dummy",
      CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
      DISABLE_TELEMETRY: "1",
      DISABLE_AUTOUPDATER: "1",
    }),
    headless: (prompt, resume) => ["-p", prompt, ...(resume ? ["--continue"] : []), "--allowedTools=Bash,Read,Agent"],
  },
  codex: {
    variables: () => ({ OPENAI_API_KEY: "dummy", CODEX_API_KEY: "dummy" }),
    files: ({ v1 }) => ({
      ".codex/config.toml": [
        `openai_base_url = "${v1}"`,
        "check_for_update_on_startup = false",
        'approval_policy = "never"',
        // Its sandbox needs kernel features that containers lack, and it runs only the test's own commands.
        'sandbox_mode = "danger-full-access"',
        "analytics.enabled = false",
        "feedback.enabled = false",
        'otel.metrics_exporter = "none"',
        ...CODEX_OFF.map((feature) => `features.${feature} = false`),
      ].join("\n"),
    }),
    headless: (prompt, resume) => ["exec", "--skip-git-repo-check", ...(resume ? ["resume", "--last"] : []), prompt],
  },
  opencode: {
    variables: () => ({
      ANTHROPIC_API_KEY: "dummy",
      OPENAI_API_KEY: "dummy",
      npm_config_offline: "true",
      ...Object.fromEntries(OPENCODE_OFF.map((feature) => [`OPENCODE_DISABLE_${feature}`, "1"])),
    }),
    files: ({ v1 }) => ({
      ".config/opencode/opencode.json": JSON.stringify({
        model: "anthropic/claude-sonnet-4-6",
        share: "disabled",
        enabled_providers: ["anthropic", "openai"],
        provider: { anthropic: { options: { baseURL: v1 } }, openai: { options: { baseURL: v1 } } },
      }),
    }),
    headless: (prompt, resume) => ["run", ...(resume ? ["--continue"] : []), prompt],
  },
};

/** Sets an agent up in an empty home: on the `PATH`, with dummy keys, telemetry off and the mock as its upstream. */
export async function setUpAgent(
  name: AgentName,
  mock: MockProvider,
  variables: Record<string, string> = {},
): Promise<Agent> {
  const profile = PROFILES[name];
  const PATH = [await installAgent(name), dirname(process.execPath), process.env.PATH].join(delimiter);
  const user = tempHome({ PATH, ...profile.variables(mock), ...variables });
  for (const [path, content] of Object.entries(profile.files?.(mock) ?? {})) {
    mkdirSync(dirname(join(user.home, path)), { recursive: true });
    writeFileSync(join(user.home, path), content);
  }
  return {
    ...user,
    headless: (prompt, { resume = false } = {}) => profile.headless(prompt, resume),
    async run(args, more = {}) {
      const env = { ...user.env, ...more };
      const child = spawn(name, args, {
        env,
        cwd: user.cwd,
        stdio: ["ignore", "pipe", "pipe"],
        timeout: RUN_TIMEOUT_MS,
      });
      const [stdout, stderr] = await Promise.all([text(child.stdout), text(child.stderr), once(child, "close")]);
      return { code: child.exitCode, stdout, stderr };
    },
  };
}
