import { defineConfig } from "tsup";
import { collectLicenses } from "../../tooling/packaging/src/licenses.ts";

const licenses = collectLicenses();

export default defineConfig({
  noExternal: ["jsonc-parser"],
  entry: ["src/index.ts"],
  format: "esm",
  target: "es2023",
  dts: true,
  clean: true,
  esbuildPlugins: [licenses.plugin],
  onSuccess: async () => licenses.write("dist"),
});
