import picocolors from "picocolors";

export type Colors = ReturnType<typeof picocolors.createColors>;

function colorsFor({ isTTY }: NodeJS.WriteStream): Colors {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  const wanted = FORCE_COLOR ? FORCE_COLOR !== "0" : isTTY === true && TERM !== "dumb";
  return picocolors.createColors(wanted && !NO_COLOR);
}

/** Styles for stdout. They do nothing in a pipe or under `NO_COLOR`. */
export const colors: Colors = /* @__PURE__ */ colorsFor(process.stdout);

/** Styles for stderr. */
export const errorColors: Colors = /* @__PURE__ */ colorsFor(process.stderr);
