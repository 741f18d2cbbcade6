import { imageDimensionsFromData } from "image-dimensions";
import type { MediaItem } from "../conversation/types.ts";
import type { Family } from "./types.ts";

/** Providers scale an image down to a longest edge and a token limit, then charge by area. */
const IMAGE_RULES: Record<Family, { edge: number; pixelsPerToken: number; min: number; max: number }> = {
  claude: { edge: 2576, pixelsPerToken: 750, min: 10, max: 4784 },
  "claude-legacy": { edge: 1568, pixelsPerToken: 750, min: 10, max: 1600 },
  openai: { edge: 2048, pixelsPerToken: 850, min: 255, max: 3000 },
  other: { edge: 2048, pixelsPerToken: 750, min: 1120, max: 3000 },
};

/** A PDF page costs up to 3,000 tokens, and is taken to fill 60 KB. Larger files are mostly pictures, hence the cap. */
const DOCUMENT = { bytesPerToken: 20, min: 3000, max: 100_000 };
/** 32 tokens a second, at 64 kbit/s. */
const AUDIO = { bytesPerToken: 250, min: 1000, max: 100_000 };

/** Most headers end within the first length. A JPEG's size can follow a thumbnail and a colour profile. */
const HEADER_CHARS = [1024, 256 * 1024];

/** What an image, document or recording costs. Where its size cannot be read, as for a URL, the figure is cautious. */
export function mediaTokens(item: MediaItem, family: Family): number {
  if (item.type !== "image") {
    const { bytesPerToken, min, max } = item.type === "audio" ? AUDIO : DOCUMENT;
    const bytes = typeof item.data === "string" ? item.data.length * 0.75 : item.data.length;
    return clamp(bytes / bytesPerToken, min, max);
  }
  const { edge, pixelsPerToken, min, max } = IMAGE_RULES[family];
  const size = imageSize(item.data);
  if (!size?.width || !size.height) return max;
  const scale = Math.min(1, edge / Math.max(size.width, size.height));
  return clamp((size.width * size.height * scale ** 2) / pixelsPerToken, min, max);
}

function clamp(tokens: number, min: number, max: number): number {
  return Math.min(max, Math.max(min, Math.ceil(tokens)));
}

function imageSize(data: string | Uint8Array): { width: number; height: number } | undefined {
  try {
    if (typeof data !== "string") return imageDimensionsFromData(data);
    const start = data.startsWith("data:") ? data.indexOf(",") + 1 : 0;
    for (const chars of HEADER_CHARS) {
      const size = imageDimensionsFromData(decodeBase64(data.slice(start, start + chars)));
      if (size) return size;
    }
  } catch {
    // A URL, a file id or damaged data: whether it is an image is for the provider to judge.
  }
  return undefined;
}

function decodeBase64(base64: string): Uint8Array {
  const binary = atob(base64);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
}
