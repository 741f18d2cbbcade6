import { type ConfigInput, FORMATS, type FormatName, TidemarkError } from "@tidemark/core";
import { parseTranscript, readTranscriptBytes, type Transcript } from "@tidemark/node";

/** A conversation that a command was given. */
export interface Input {
  /** What messages call it. */
  name: string;
  bytes: Uint8Array;
  transcript: Transcript;
  format: FormatName | undefined;
}

function parseFormat(text: string | undefined): FormatName | undefined {
  const format = FORMATS.find((name) => name === text);
  if (text === undefined || format) return format;
  throw new TidemarkError("invalid_input", `--format must be one of ${FORMATS.join(", ")}, not "${text}".`);
}

/** Reads a file, or standard input for `-`. */
export async function readInput(file: string, flags: { format?: string } = {}): Promise<Input> {
  const format = parseFormat(flags.format);
  const name = file === "-" ? "Standard input" : file;
  const bytes = await readTranscriptBytes(file === "-" ? process.stdin : file, name);
  const transcript = parseTranscript(bytes, { name });
  if (format && transcript.format && format !== transcript.format) {
    const message = `${name} is a ${transcript.source} transcript, which is always read as ${transcript.format}. Leave out --format: it does not convert.`;
    throw new TidemarkError("invalid_input", message);
  }
  return { name, bytes, transcript, format: format ?? transcript.format };
}

/** Puts the input's name before what the engine finds wrong with it. */
export function blame({ name }: Input): (error: unknown) => never {
  return (error) => {
    if (!(error instanceof TidemarkError) || error.code.startsWith("store_")) throw error;
    throw new TidemarkError(error.code, `${name}: ${error.message}`, { field: error.field, cause: error });
  };
}

/** The settings that `--preset` and `--model` stand for. `loadConfig` checks them. */
export function overridesOf({ preset, model }: { preset?: string; model?: string }): ConfigInput {
  return { preset: preset as ConfigInput["preset"], ...(model !== undefined && { compaction: { model } }) };
}
