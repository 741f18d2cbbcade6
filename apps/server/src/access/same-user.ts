import { execFile } from "node:child_process";
import { readFile } from "node:fs/promises";
import type { Socket } from "node:net";
import { promisify } from "node:util";

const ESTABLISHED = "01";
/** The kernel hands the table out in pages, so a row can be missed while other sockets come and go. */
const READINGS = 3;

async function ownerInProc({ remotePort = 0, localPort = 0 }: Socket): Promise<number | undefined> {
  const endpoint = (port: number): string => `0100007F:${port.toString(16).toUpperCase().padStart(4, "0")}`;
  const row = new RegExp(`: ${endpoint(remotePort)} ${endpoint(localPort)} ${ESTABLISHED}(?: +\\S+){3} +(\\d+)`);
  for (let reading = 0; reading < READINGS; reading++) {
    const [, uid] = row.exec(await readFile("/proc/net/tcp", "utf8")) ?? [];
    if (uid) return Number(uid);
  }
  return undefined;
}

async function listedByLsof({ remotePort, localPort }: Socket, uid: number): Promise<boolean> {
  const args = ["-nP", "-Fn", "-a", `-u${uid}`, `-iTCP@127.0.0.1:${remotePort}`];
  const { stdout } = await promisify(execFile)(process.platform === "darwin" ? "/usr/sbin/lsof" : "lsof", args);
  return stdout.split("\n").includes(`n127.0.0.1:${remotePort}->127.0.0.1:${localPort}`);
}

/**
 * Whether the other end of a connection on 127.0.0.1 belongs to this process's user. Where the system cannot say, it
 * does not. Windows has no user ids, and hides a command line from other users.
 */
export async function isSameUser(socket: Socket): Promise<boolean> {
  const uid = process.geteuid?.();
  if (uid === undefined) return true;
  if (socket.remoteAddress !== "127.0.0.1") return false;
  try {
    return process.platform === "linux" ? (await ownerInProc(socket)) === uid : await listedByLsof(socket, uid);
  } catch {
    return false;
  }
}
