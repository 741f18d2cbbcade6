import { expect, it } from "vitest";
import { mediaTokens } from "./media.ts";

function png(width: number, height: number, bytes = 100) {
  const data = Buffer.alloc(bytes);
  data.write("89504e470d0a1a0a0000000d49484452", "hex");
  data.writeUInt32BE(width, 16);
  data.writeUInt32BE(height, 20);
  return data;
}

const image = (data) => ({ kind: "media", type: "image", data }) as const;

it("charges a 2 MB image for its pixels, however the message holds it", () => {
  const bytes = png(1000, 750, 2_000_000);
  for (const data of [bytes, bytes.toString("base64"), `data:image/png;base64,${bytes.toString("base64")}`]) {
    expect(mediaTokens(image(data), "claude")).toBe(1000);
  }
});

it("finds a JPEG's size behind its metadata", () => {
  const metadata = Buffer.concat([Buffer.from("ffd8ffe1ea60", "hex"), Buffer.alloc(59_998)]);
  const jpeg = Buffer.concat([metadata, Buffer.from("ffc000110802ee03e803", "hex"), Buffer.alloc(50)]);
  expect(mediaTokens(image(jpeg.toString("base64")), "claude")).toBe(1000);
});

it("scales a large image down as the provider does", () => {
  expect(mediaTokens(image(png(8000, 6000)), "claude-legacy")).toBe(1600);
  expect(mediaTokens(image(png(15_680, 750)), "claude-legacy")).toBe(157);
});

it.each(["https://example.com/a.png", "iVBOR*damaged", "", "AAAA"])("assumes a full-size image for %j", (data) => {
  expect(mediaTokens(image(data), "claude")).toBe(mediaTokens(image(png(4000, 4000)), "claude"));
});

it("charges a document by its size, within bounds", () => {
  const tokens = (bytes) => mediaTokens({ kind: "media", type: "document", data: new Uint8Array(bytes) }, "claude");
  expect([tokens(10), tokens(600_000), tokens(30_000_000)]).toEqual([3000, 30_000, 100_000]);
});
