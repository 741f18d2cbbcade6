export { type Agent, setUpAgent } from "./agents.ts";
