import { Keyring, openStorage } from "@tidemark/server";
import { colors } from "../terminal/colors.ts";
import { printableJson, printableLine } from "../terminal/printable.ts";

export interface KeysFlags {
  store?: string;
  name?: string;
  json?: boolean;
}

async function withKeyring<T>({ store }: KeysFlags, use: (keyring: Keyring) => Promise<T>): Promise<T> {
  const storage = await openStorage({ postgresUrl: store });
  return use(new Keyring(storage.own)).finally(storage.close);
}

/** `tidemark keys create`. Only the key goes to standard output, so that a script can take it. */
export async function runCreateKey(tenant: string, flags: KeysFlags): Promise<void> {
  const created = await withKeyring(flags, (keyring) => keyring.create(tenant, flags.name));
  process.stdout.write(`${flags.json ? printableJson(created) : created.key}\n`);
  process.stderr.write(
    `Made key ${created.id} for ${tenant}. It is not shown again. Send it in the x-tidemark-key header.\n`,
  );
}

/** `tidemark keys list` */
export async function runListKeys(flags: KeysFlags): Promise<void> {
  const keys = await withKeyring(flags, (keyring) => keyring.list());
  const width = Math.max("Tenant".length, ...keys.map(({ tenant }) => tenant.length));
  const row = (id: string, tenant: string, day: string, name: string): string =>
    `${id.padEnd(12)}  ${tenant.padEnd(width)}  ${day.padEnd(10)}  ${name}`.trimEnd();
  const rows = keys.map(({ id, tenant, createdAt, name = "" }) =>
    row(id, tenant, new Date(createdAt).toISOString().slice(0, 10), printableLine(name)),
  );
  const table = [colors.dim(row("Id", "Tenant", "Created", "Name")), ...rows].join("\n");
  const none = "There are no API keys. Make one with `tidemark keys create <tenant>`.";
  process.stdout.write(`${flags.json ? printableJson(keys) : keys.length > 0 ? table : none}\n`);
}

/** `tidemark keys revoke` */
export async function runRevokeKey(id: string, flags: KeysFlags): Promise<void> {
  await withKeyring(flags, (keyring) => keyring.revoke(id));
  process.stdout.write(`Revoked key ${id}.\n`);
}
