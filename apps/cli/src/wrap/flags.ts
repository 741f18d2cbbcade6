/** One use of an option that takes a value, and the arguments that it spans. */
export interface Flag {
  value: string;
  start: number;
  end: number;
}

function optionsOf(args: string[]): string[] {
  return args.includes("--") ? args.slice(0, args.indexOf("--")) : args;
}

/** The first of these options that an agent's arguments hold. */
export function findSwitch(args: string[], ...names: string[]): string | undefined {
  return names.find((name) => optionsOf(args).some((arg) => arg === name || arg.startsWith(`${name}=`)));
}

/** Every use of an option, as `--name value`, `--name=value` or `-nvalue`. */
export function findFlags(args: string[], ...names: string[]): Flag[] {
  return optionsOf(args).flatMap((arg, start, options) => {
    const next = options[start + 1];
    if (names.includes(arg)) return next === undefined ? [] : [{ value: next, start, end: start + 2 }];
    const name = names.find((name) => arg.startsWith(name.startsWith("--") ? `${name}=` : name));
    return name ? [{ value: arg.slice(name.length).replace(/^=/, ""), start, end: start + 1 }] : [];
  });
}

/** The value of an option's last use. */
export function flagValue(args: string[], ...names: string[]): string | undefined {
  return findFlags(args, ...names).at(-1)?.value;
}
