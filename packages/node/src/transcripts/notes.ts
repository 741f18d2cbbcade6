const MAX_NOTES = 100;

/** Collects repairs and skipped input. A badly damaged file gives a count instead of a note per line. */
export class Notes {
  readonly #notes: string[] = [];
  #count = 0;

  /** @param at A line number, or a path within a JSON document. */
  add(at: number | string, text: string): void {
    if (this.#count++ < MAX_NOTES) this.#notes.push(`${typeof at === "number" ? `line ${at}` : at}: ${text}`);
  }

  list(): string[] {
    const more = this.#count - MAX_NOTES;
    return more > 0 ? [...this.#notes, `and ${more} more`] : this.#notes;
  }
}
