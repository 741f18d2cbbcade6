import { type Command, Option } from "commander";

function storeOption(): Option {
  return new Option("--store <url>", "a postgres:// URL, to share sessions and keys (default: files)").env(
    "TIDEMARK_STORE",
  );
}

/** Declares `serve` and `keys`. */
export function declareServingCommands(program: Command): void {
  program
    .command("serve")
    .summary("run the proxy and the REST API")
    .description("Runs a proxy that compacts any agent's requests, and a REST API. A client changes only its base URL.")
    .option("-p, --port <number>", "the port, or 0 for any free one", "8433")
    .option("--host <address>", "the address; any but loopback needs API keys", "127.0.0.1")
    .option("--preset <name>", "tidemark, arcana, reasoning or paseo")
    .option("--anthropic-url <url>", "the base URL of the Anthropic upstream (default: Anthropic's API)")
    .option("--openai-url <url>", "the base URL of the OpenAI upstream (default: OpenAI's API)")
    .addOption(storeOption())
    .option("--require-key", "demand an API key on loopback too, as behind a reverse proxy")
    .option("--max-body-mb <number>", "the largest request body, after decompression (default: 128)")
    .option("--rate-limit <number>", "a tenant's requests a minute, or 0 (default: 6,000; 60,000 if keys are optional)")
    .action(async (options) => (await import("./serve.ts")).runServe(options));

  const keys = program
    .command("keys")
    .summary("manage the server's API keys")
    .description("Manages the server's API keys.");
  keys
    .command("create")
    .description("make a key and print it, this once")
    .argument("<tenant>", "whose conversations it opens; `local` is your own archive")
    .option("--name <text>", "a note on what the key is for")
    .addOption(storeOption())
    .option("--json", "print the key and its id as JSON")
    .action(async (tenant, options) => (await import("./keys.ts")).runCreateKey(tenant, options));
  keys
    .command("list", { isDefault: true })
    .description("list the keys, without their secrets")
    .addOption(storeOption())
    .option("--json", "print the list as JSON")
    .action(async (options) => (await import("./keys.ts")).runListKeys(options));
  keys
    .command("revoke")
    .description("stop a key from working; its tenant's conversations stay")
    .argument("<id>", "the id that `keys list` shows")
    .addOption(storeOption())
    .action(async (id, options) => (await import("./keys.ts")).runRevokeKey(id, options));
}
