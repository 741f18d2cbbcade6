/** `45,000`. Written out because loading `Intl` takes longer than a hook may run. */
export function formatTokens(tokens: number): string {
  return String(Math.round(tokens)).replace(/\B(?=(\d{3})+$)/g, ",");
}

/** `$1.25`, with a third decimal below ten cents. */
export function formatDollars(dollars: number): string {
  const size = Math.abs(dollars);
  return `${dollars < 0 ? "-" : ""}$${size.toFixed(size > 0 && size < 0.1 ? 3 : 2)}`;
}
