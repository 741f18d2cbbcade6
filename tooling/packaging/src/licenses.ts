import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Plugin } from "esbuild";

/** The folder of the installed package that a bundler's input belongs to, after any plugin's namespace. */
const PACKAGE_FOLDER = /^(?:[\w-]{2,}:)?(.*node_modules[\\/](?:@[^\\/]+[\\/])?[^\\/]+)[\\/]/;
const LICENSE_FILE = /^(licen[cs]e|copying|notice)/i;

/** Keeps the licences of the packages whose code is copied into a bundle. */
export interface Licenses {
  /** Add it to every build whose output ends up in the bundle. */
  plugin: Plugin;
  /** Writes THIRD-PARTY-LICENSES.txt into a folder, once those builds have ended. */
  write(folder: string): void;
}

function noticeOf(folder: string): string {
  const { name, version, license, author, repository } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const files = readdirSync(folder).filter((file) => LICENSE_FILE.test(file));
  if (files.length === 0 && !license) throw new Error(`${name} states no licence, so it cannot be bundled.`);
  const texts = files.map((file) => readFileSync(join(folder, file), "utf8").trim());
  const credit = [
    `By ${author?.name ?? author ?? "its authors"}. Source: ${repository?.url ?? repository ?? `the npm package ${name}`}`,
    `The package has no licence file. Its terms are at https://spdx.org/licenses/${license}.html`,
  ].join("\n");
  return [`${name} ${version} (${license ?? "see below"})`, ...(texts.length > 0 ? texts : [credit])].join("\n\n");
}

/** Starts an empty collection. */
export function collectLicenses(): Licenses {
  const folders = new Set<string>();
  return {
    plugin: {
      name: "licenses",
      setup(build): void {
        build.initialOptions.metafile = true;
        build.onEnd(({ metafile }) => {
          for (const input of Object.keys(metafile?.inputs ?? {})) {
            const folder = PACKAGE_FOLDER.exec(input)?.[1];
            if (folder && !folder.includes("@tidemark")) folders.add(folder);
          }
        });
      },
    },
    write(folder: string): void {
      const notices = [...new Set(Array.from(folders, noticeOf))].sort();
      const parts = ["The files in this folder include code from the packages below.", ...notices];
      writeFileSync(join(folder, "THIRD-PARTY-LICENSES.txt"), `${parts.join(`\n\n${"-".repeat(80)}\n`)}\n`);
    },
  };
}
