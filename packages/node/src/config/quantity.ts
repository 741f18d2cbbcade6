import { TidemarkError } from "@tidemark/core";
import humanFormat from "human-format";

const GROUPED = /^[1-9]\d{0,2}([,_'’\s])\d{3}(\1\d{3})*(?![\d,])/;

export interface QuantityOptions {
  /** Names the value in an error, such as `--budget`. */
  name: string;
  /** A sign that may stand beside the number. */
  unit?: "%" | "$" | undefined;
  /** Fractions are meaningful, so `1.250` is one and a quarter. */
  fractional?: boolean | undefined;
}

/** Reads a number as people type it: `200k`, `1.5M`, `200,000`, `70%`, `$5`. One with two readings is refused. */
export function parseQuantity(text: string, { name, unit, fractional }: QuantityOptions): number {
  const refuse = (problem: string): TidemarkError =>
    new TidemarkError("invalid_config", `${name}: ${JSON.stringify(text.slice(0, 40))} ${problem}`, { field: name });
  const bare = (unit ? text.replace(unit, "") : text).trim();
  if (!fractional && /^[1-9]\d{0,2}(\.\d{3})+$/.test(bare)) {
    throw refuse(`is ambiguous: a point may mark thousands or decimals. Write ${bare.replaceAll(".", "")}.`);
  }
  const plain = bare.replace(GROUPED, (digits) => digits.replace(/\D/g, ""));
  if (/\d,\d/.test(plain) || (fractional && /^\d+,\d+$/.test(bare))) {
    throw refuse("is ambiguous: a comma may mark thousands or decimals. Write it without one, as in 1500 or 1.5.");
  }
  let value: number;
  try {
    value = humanFormat.parse(plain, { scale: humanFormat.Scale.create(["", "k", "M"], 1000), unit: "" });
  } catch {
    const examples = unit === "%" ? "70 or 70%" : unit === "$" ? "5 or $5" : "200000, 200,000 or 200k";
    throw refuse(`is not a number. Write it like ${examples}.`);
  }
  if (unit === "%" && value > 0 && value < 1 && !text.includes("%")) {
    throw refuse(`is ambiguous: it may be a share or a percentage. Write ${Number((value * 100).toFixed(6))}%.`);
  }
  return value;
}

/** Reads `30`, `30d` or `30 days`. `name` names the value in an error. */
export function parseDays(text: string, name: string): number {
  const [, days] = /^\s*(\d+)\s*(d|days?)?\s*$/i.exec(text) ?? [];
  if (days) return Number(days);
  const message = `${name} takes whole days, such as 30d, not ${JSON.stringify(text.slice(0, 40))}.`;
  throw new TidemarkError("invalid_config", message, { field: name });
}
