import { once } from "node:events";
import { render } from "ink";
import type { Chat } from "./chat.ts";
import { readKeys } from "./keys.ts";
import { Screen } from "./screen.ts";
import { Body } from "./views/body.tsx";
import { cursorOf, Footer } from "./views/footer.tsx";

/** Takes over the terminal until the user quits, and leaves it as it was. */
export async function showChat(chat: Chat, stdin: NodeJS.ReadStream, stdout: NodeJS.WriteStream): Promise<void> {
  const screen = new Screen(stdout, () => cursorOf(chat));
  const close = (): void => screen.close();
  const onResize = (): void => {
    chat.resize(screen.size);
    screen.invalidate();
  };
  const onFooterHeight = (footerRows: number): void => {
    if (footerRows !== chat.size.footerRows) queueMicrotask(() => chat.resize({ footerRows }));
  };
  // In raw mode the terminal leaves Ctrl+Z to the program.
  const suspend = (): void => {
    screen.close();
    stdin.setRawMode(false);
    process.kill(process.pid, "SIGTSTP");
    stdin.setRawMode(true);
    screen.open();
  };

  chat.resize(screen.size);
  screen.open();
  process.once("exit", close);
  stdout.on("resize", onResize);
  const stopKeys = readKeys(stdin, (key) => {
    if (key.name === "ctrl+z") suspend();
    else if (key.name === "ctrl+l") screen.invalidate();
    else chat.press(key);
  });
  chat.on("change", () => screen.refresh());
  const options = { stdin, debug: true, patchConsole: false, exitOnCtrlC: false };
  const trees = [
    render(<Footer chat={chat} />, { ...options, stdout: screen.part("footer", onFooterHeight) }),
    render(<Body chat={chat} />, { ...options, stdout: screen.part("body") }),
  ];
  try {
    await Promise.race([once(chat, "quit"), ...trees.map((tree) => tree.waitUntilExit())]);
  } finally {
    chat.quit();
    await chat.agent.settled();
    close();
    process.off("exit", close);
    stdout.off("resize", onResize);
    for (const tree of trees) tree.unmount();
    stopKeys();
  }
}
