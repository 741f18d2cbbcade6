import type { Rpc } from "@getpaseo/plugin";
import { useRpc } from "@getpaseo/plugin/client";
import { useEffect, useState } from "react";
import { messageOf } from "../shared/usage.ts";

/** The daemon's answer to an RPC, asked again when `key` changes. Both fields are missing until the first arrives. */
export function useAnswer<I, T>(rpc: Rpc<I, T>, input: I, key: string): { answer?: T; error?: string } {
  const ask = useRpc(rpc);
  const [state, setState] = useState<{ answer?: T; error?: string }>({});
  // biome-ignore lint/correctness/useExhaustiveDependencies: `input` is a new object on each render, and `key` stands for it.
  useEffect(() => {
    let current = true;
    ask(input).then(
      (answer) => current && setState({ answer }),
      (error) => current && setState({ error: messageOf(error) }),
    );
    return (): void => {
      current = false;
    };
  }, [key]);
  return state;
}
