// @ts-check
// Builds the command when npm packs or installs this repository. No dependency is there yet, so this is JavaScript.
import { execSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, realpathSync, unlinkSync } from "node:fs";
import { basename, join } from "node:path";

const { name, packageManager } = JSON.parse(readFileSync("package.json", "utf8"));
const { env } = process;

/** npm hands its flags to scripts as variables. These would make pnpm install globally, or leave out the build tools. */
const OUTER_SETTINGS = /^(NODE_ENV|npm_config_(global|location|prefix|omit|production|dry_run|json))$/i;

/**
 * @param {string} command
 * @returns {void}
 */
function pnpm(command) {
  execSync(`npx -y ${packageManager} ${command}`, {
    env: Object.fromEntries(Object.entries(env).filter(([variable]) => !OUTER_SETTINGS.test(variable))),
    // Standard output belongs to `npm pack`, which prints the tarball's name there.
    stdio: ["ignore", process.stderr, process.stderr],
  });
}

/**
 * For `npm install -g GIT_URL`, npm runs a second `npm install` in a temporary clone. That one inherits `-g`, and
 * replaces the package's empty folder with a link to the clone. The first would then unpack through the link and delete
 * the clone, leaving no command. This puts the empty folder back, once the second npm has ended.
 *
 * @returns {void}
 */
function undoLinkToTemporaryClone() {
  const clone = realpathSync(".");
  const prefix = env.npm_config_global_prefix;
  const isSecondNpm = env._PACOTE_NO_PREPARE_ !== undefined;
  if (!prefix || isSecondNpm || !basename(clone).startsWith("git-clone")) return;
  const folder = join(prefix, process.platform === "win32" ? "" : "lib", "node_modules", name);
  if (!existsSync(folder) || realpathSync(folder) !== clone) return;
  unlinkSync(folder);
  mkdirSync(folder);
}

// pnpm runs `prepare` after each install, and runs `prepack` when it wants the command.
const isPnpmInstall = env.npm_lifecycle_event === "prepare" && basename(env.npm_execpath ?? "").startsWith("pnpm");
if (!isPnpmInstall) {
  pnpm("install --frozen-lockfile --ignore-scripts --config.confirm-modules-purge=false");
  pnpm("--filter @tidemark/cli build");
  undoLinkToTemporaryClone();
}
