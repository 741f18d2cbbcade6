import { TidemarkError } from "@tidemark/core";

/** What needs the user's approval, and the words for it. */
export const PERMISSIONS = {
  edit: "edits",
  shell: "shell commands",
  outside: "files outside the folder",
} as const;

export type Permission = keyof typeof PERMISSIONS;

/** A call that waits for the user. */
export interface Approval {
  tool: string;
  subject: string;
  preview: string | undefined;
  /** Those that have not been granted. */
  needs: Permission[];
}

/** `always` grants the same permissions until the program ends. */
export type Verdict = "yes" | "always" | "no";

/** Reads the value of `--allow`. */
export function parsePermissions(list: string | undefined): Set<Permission> {
  const known = Object.keys(PERMISSIONS) as Permission[];
  const names = (list ?? "").split(/[\s,]+/).filter(Boolean);
  const unknown = names.find((name) => name !== "all" && !Object.hasOwn(PERMISSIONS, name));
  if (unknown) {
    const message = `--allow takes ${known.join(", ")} or all, not ${JSON.stringify(unknown)}.`;
    throw new TidemarkError("invalid_input", message, { field: "allow" });
  }
  return new Set(names.includes("all") ? known : (names as Permission[]));
}
