import { open, readdir, realpath, stat } from "node:fs/promises";
import { homedir } from "node:os";
import { basename, join, resolve } from "node:path";
import { claudeHome } from "../claude-settings.ts";
import { tryParse } from "./values.ts";

/** Claude Code cuts a longer folder name here and adds a hash. */
const CLAUDE_NAME_LENGTH = 200;
const HEAD_BYTES = 16 * 1024;

type Env = Record<string, string | undefined>;

export interface FindOptions {
  /** The folder in which the agent ran. */
  cwd: string;
  /** Read for `HOME`, `CLAUDE_CONFIG_DIR`, `CODEX_HOME` and `PI_CODING_AGENT_DIR`. */
  env: Env;
}

/** The paths of a folder's Claude Code, Codex and pi conversations, newest first. Sub-agents are left out. */
export async function findTranscripts({ cwd, env }: FindOptions): Promise<string[]> {
  const folders = await spellings(cwd);
  const found = await Promise.all([
    claudeSessions(folders, env),
    codexSessions(folders, env),
    piSessions(folders, env),
  ]);
  return newestFirst(found.flat());
}

/** The path of a Claude Code session. It looks under `cwd` first, then under every other project. */
export async function findClaudeTranscript(options: {
  sessionId: string;
  cwd?: string;
  env: Env;
}): Promise<string | undefined> {
  const { sessionId, cwd, env } = options;
  if (!/^[\w-]+$/.test(sessionId)) return undefined;
  const newestIn = async (projects: string[]): Promise<string | undefined> =>
    (await newestFirst(projects.map((project) => join(project, `${sessionId}.jsonl`))))[0];
  const projects = await list(claudeRoot(env));
  const folders = cwd === undefined ? [] : await spellings(cwd);
  return (await newestIn(projects.filter((project) => isClaudeProject(project, folders)))) ?? newestIn(projects);
}

/** Where to put a new Claude Code session of `cwd`. Claude Code finds one by its id even if a long name lacks its hash. */
export function claudeProjectFolder(cwd: string, env: Env): string {
  return join(claudeRoot(env), claudeName(cwd).slice(0, CLAUDE_NAME_LENGTH));
}

function claudeName(folder: string): string {
  return folder.replace(/[^A-Za-z0-9]/g, "-");
}

function home(env: Env): string {
  return env.HOME || env.USERPROFILE || homedir();
}

function claudeRoot(env: Env): string {
  return join(claudeHome(env), "projects");
}

/** A host may have recorded the folder with its symbolic links resolved. */
async function spellings(cwd: string): Promise<string[]> {
  const absolute = resolve(cwd);
  return [...new Set([absolute, await realpath(absolute).catch(() => absolute)])];
}

function isClaudeProject(project: string, folders: string[]): boolean {
  return folders.some((folder) => {
    const name = claudeName(folder);
    if (name.length <= CLAUDE_NAME_LENGTH) return basename(project) === name;
    return basename(project).startsWith(`${name.slice(0, CLAUDE_NAME_LENGTH)}-`);
  });
}

async function claudeSessions(folders: string[], env: Env): Promise<string[]> {
  const projects = (await list(claudeRoot(env))).filter((project) => isClaudeProject(project, folders));
  const files = (await sessionFiles(projects)).filter((file) => !basename(file).startsWith("agent-"));
  // Claude Code also leaves small files that hold only titles or snapshots.
  return filterByHead(files, (head, isWhole) => !isWhole || /"type":\s*"(user|assistant)"/.test(head));
}

async function codexSessions(folders: string[], env: Env): Promise<string[]> {
  const files = await sessionFiles([join(env.CODEX_HOME || join(home(env), ".codex"), "sessions")], true);
  return filterByHead(files, (head) => {
    const cwd = tryParse(/"cwd":\s*("(?:[^"\\]|\\.)*")/.exec(head)?.[1] ?? "");
    return folders.some((folder) => folder === cwd) && !/"source":\s*\{\s*"subagent"/.test(head);
  });
}

function piSessions(folders: string[], env: Env): Promise<string[]> {
  const root = join(env.PI_CODING_AGENT_DIR || join(home(env), ".pi", "agent"), "sessions");
  return sessionFiles(
    folders.map((folder) => join(root, `--${folder.replace(/^[/\\]/, "").replace(/[/\\:]/g, "-")}--`)),
  );
}

/** A folder that is missing or closed to this user holds no conversations of theirs. */
async function list(folder: string, recursive = false): Promise<string[]> {
  const names = await readdir(folder, { recursive }).catch(() => []);
  return names.map((name) => join(folder, name));
}

async function sessionFiles(folders: string[], recursive = false): Promise<string[]> {
  const paths = await Promise.all(folders.map((folder) => list(folder, recursive)));
  return paths.flat().filter((path) => path.endsWith(".jsonl"));
}

/** Opens one file at a time, since there can be more sessions than file descriptors. */
async function filterByHead(paths: string[], accept: (head: string, isWhole: boolean) => boolean): Promise<string[]> {
  const buffer = Buffer.allocUnsafe(HEAD_BYTES);
  const accepted: string[] = [];
  for (const path of paths) {
    const file = await open(path).catch(() => undefined);
    const read = await file?.read(buffer, 0, HEAD_BYTES, 0).catch(() => undefined);
    await file?.close();
    if (read && accept(buffer.toString("utf8", 0, read.bytesRead), read.bytesRead < HEAD_BYTES)) accepted.push(path);
  }
  return accepted;
}

async function newestFirst(paths: string[]): Promise<string[]> {
  const stats = await Promise.all(paths.map((path) => stat(path).catch(() => undefined)));
  return paths
    .flatMap((path, index) =>
      stats[index]?.isFile() && stats[index].size > 0 ? { path, time: stats[index].mtimeMs } : [],
    )
    .sort((a, b) => b.time - a.time)
    .map(({ path }) => path);
}
