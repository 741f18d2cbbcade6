import { Writable } from "node:stream";

// The alternate screen, bracketed paste, mouse reports for the wheel, and no wrapping at the right edge.
const ENTER = "\x1b[?1049h\x1b[?2004h\x1b[?1000h\x1b[?1006h\x1b[?7l";
const LEAVE = "\x1b[?7h\x1b[?1006l\x1b[?1000l\x1b[?2004l\x1b[?1049l\x1b[?25h";

/** Where the cursor stands: its column, and how many rows lie below it. */
export interface Cursor {
  column: number;
  rowsBelow: number;
}

/**
 * The terminal, split into a body and a footer with an ink tree each. Ink draws its whole tree for any change, so with
 * one tree a keystroke would cost as much as a full screen of text. Only rows that differ are written.
 */
export class Screen {
  readonly #stdout: NodeJS.WriteStream;
  readonly #cursor: () => Cursor | undefined;
  readonly #frames = { body: [] as string[], footer: [] as string[] };
  #painted: string[] = [];
  #open = false;
  #due = false;

  constructor(stdout: NodeJS.WriteStream, cursor: () => Cursor | undefined) {
    this.#stdout = stdout;
    this.#cursor = cursor;
  }

  get size(): { columns: number; rows: number } {
    return { columns: this.#stdout.columns || 80, rows: this.#stdout.rows || 24 };
  }

  /** A stream that takes whole frames for one part, as ink writes them in its `debug` mode. */
  part(name: "body" | "footer", onHeight?: (rows: number) => void): NodeJS.WriteStream {
    const stream = new Writable({
      decodeStrings: false,
      write: (frame: string, _encoding, done) => {
        this.#frames[name] = frame.split("\n");
        onHeight?.(this.#frames[name].length);
        this.refresh();
        done();
      },
    });
    return Object.defineProperty(stream, "columns", { get: () => this.size.columns }) as NodeJS.WriteStream;
  }

  open(): void {
    this.#open = true;
    this.#stdout.write(ENTER);
    this.invalidate();
  }

  close(): void {
    if (this.#open) this.#stdout.write(LEAVE);
    this.#open = false;
  }

  /** Paints every row again, as after a resize. */
  invalidate(): void {
    this.#painted = [];
    this.refresh();
  }

  /** Paints once the views have caught up. */
  refresh(): void {
    if (this.#due) return;
    this.#due = true;
    setImmediate(() => {
      this.#due = false;
      if (this.#open) this.#paint();
    });
  }

  #paint(): void {
    const { rows } = this.size;
    const { body, footer } = this.#frames;
    const above = Array.from({ length: Math.max(0, rows - footer.length) }, (_, row) => body[row] ?? "");
    const lines = [...above, ...footer.slice(-rows)];
    const changes = lines.map((line, row) => (line === this.#painted[row] ? "" : `\x1b[${row + 1}H\x1b[2K${line}`));
    const cursor = this.#cursor();
    const show = cursor ? `\x1b[${rows - cursor.rowsBelow};${cursor.column + 1}H\x1b[?25h` : "";
    this.#painted = lines;
    this.#stdout.write(`\x1b[?2026h\x1b[?25l${changes.join("")}${show}\x1b[?2026l`);
  }
}
