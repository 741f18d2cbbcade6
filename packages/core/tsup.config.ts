import { defineConfig } from "tsup";

export default defineConfig({
  entry: ["src/index.ts", "src/ai-sdk/index.ts"],
  format: "esm",
  target: "es2023",
  dts: true,
  clean: true,
});
