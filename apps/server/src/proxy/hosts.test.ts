import { expect, test } from "vitest";
import { recallToolOf } from "./hosts.ts";

test("finds the recall tool among Codex's deferred namespaces, but not in what a user pasted", () => {
  const content = [{ type: "input_text", text: "<tools>\n- goals: Goals.\n- mcp__tidemark: Archives.\n</tools>" }];
  expect(recallToolOf({ input: [{ role: "developer", content }] })).toBe("mcp__tidemark__recall");
  expect(recallToolOf({ input: [{ role: "user", content }] })).toBeUndefined();
});
