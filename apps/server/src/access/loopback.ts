import { isIPv4 } from "node:net";

/** Whether a host name, or an address with or without brackets, can only mean this machine. */
export function isLoopback(host: string): boolean {
  return isIPv4(host) ? host.startsWith("127.") : ["localhost", "::1", "[::1]"].includes(host.toLowerCase());
}
