import { defineConfig } from "tsup";

export default defineConfig({
  noExternal: ["jsonc-parser"],
  entry: ["src/index.ts"],
  format: "esm",
  target: "es2023",
  dts: true,
  clean: true,
});
