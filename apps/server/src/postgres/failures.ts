import { TidemarkError } from "@tidemark/core";

/** What to do about an error, by the start of its SQLSTATE. */
const REMEDIES: [state: string, remedy: string][] = [
  ["28", "Check the user and password in the store's URL"],
  ["3D", "Create the database, or correct its name in the store's URL"],
  ["42501", "Grant this user the right to create and use tables in the database"],
  ["25006", "Point the store's URL at a server that accepts writes"],
  ["53100", "Free some space on the server's disk"],
  ["53300", "Raise max_connections, or run fewer replicas"],
];

/** Turns a driver's error into a `store_failed`. It never quotes the URL, which can hold a password. */
export function describeFailure(error: unknown): TidemarkError {
  if (error instanceof TidemarkError) return error;
  const { message, code = "" } = error as NodeJS.ErrnoException;
  const remedy =
    REMEDIES.find(([state]) => code.startsWith(state))?.[1] ??
    "Check that the server is up and the store's URL is right";
  // A host with several addresses fails with a code and no message.
  return new TidemarkError("store_failed", `The Postgres store failed: ${message || code}. ${remedy}.`, {
    cause: error,
  });
}
