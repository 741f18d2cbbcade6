/** Lines of a log, and where to go on reading. */
export interface LogPage {
  lines: string[];
  /** Pass it to the next `read` to get only what was appended since. */
  cursor: number;
  /** The page starts at the top of the log: no cursor was given, or the log was deleted or replaced since. */
  fromStart: boolean;
}

/**
 * Where one tenant's archive lives: write-once documents and append-only logs, under keys such as `segments/k3f9`.
 * A key is segments of `[a-z0-9_-]` joined by `/`, and is either a document or a log. Every operation is atomic and
 * safe between processes, and a failure is a `TidemarkError` with the code `store_failed`.
 */
export interface Store {
  get(key: string): Promise<string | undefined>;
  /** Writes a document unless the key is taken. Resolves to whether this call wrote it: the first writer wins. */
  create(key: string, value: string): Promise<boolean>;
  /** Adds one line, which holds no line break, to a log. */
  append(key: string, line: string): Promise<void>;
  /** Reads a log's whole lines. A missing log is empty. */
  read(key: string, cursor?: number): Promise<LogPage>;
  /** The last segments of the keys directly inside `folder`, in any order. */
  list(folder: string): Promise<string[]>;
  /** Every key, in any order. It is how what no session leads to any more is found. */
  keys(): Promise<string[]>;
  /** Removes a document or a log, if it exists. */
  delete(key: string): Promise<void>;
  /** Bytes held, in all. */
  size(): Promise<number>;
}
