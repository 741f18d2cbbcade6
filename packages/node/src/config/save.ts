import { dirname } from "node:path";
import { describeFailure } from "../file-store/failures.ts";
import { makeFolder } from "../file-store/folders.ts";
import type { Environment } from "../home.ts";
import { replaceFile } from "../replace-file.ts";
import { configPath } from "./load.ts";

export interface SaveSettingOptions {
  env?: Environment | undefined;
  /** A folder inside the project whose `.tidemark.json` is changed. Default: the user's own file is. */
  project?: string | undefined;
}

/**
 * Sets one dotted key in a config file, or removes it where `value` is undefined. The file's comments and layout stay.
 * Resolves to the file's path.
 */
export async function saveSetting(key: string, value: unknown, options: SaveSettingOptions = {}): Promise<string> {
  const path = configPath(options);
  const { editConfigFile } = await import("./edit.ts");
  const edited = editConfigFile(path, key, value, options.project === undefined);
  if (edited === undefined) return path;
  try {
    await makeFolder(dirname(path));
    await replaceFile(path, edited);
  } catch (error) {
    throw describeFailure(error, `Cannot write ${path}`);
  }
  return path;
}
