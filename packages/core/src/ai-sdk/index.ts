export { type Tidemark, type TidemarkOptions, tidemark } from "./middleware.ts";
export { recallTool } from "./recall-tool.ts";
