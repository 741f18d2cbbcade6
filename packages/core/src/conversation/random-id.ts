/** 128 random bits in hex. `crypto.randomUUID` would not do: a page served over plain HTTP lacks it. */
export function randomId(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}
