import type { Page } from "@tidemark/pages";
import type { Handler } from "hono";

let page: Page | undefined;

/** `GET /`. The page is the same for everyone and holds no data: it asks for a key, and reads the API with it. */
export const showPage: Handler = async (c) => {
  page ??= (await import("@tidemark/pages")).sessionsPage();
  return c.html(page.html, 200, {
    "content-security-policy": `${page.policy}; frame-ancestors 'none'`,
    "referrer-policy": "no-referrer",
    "x-content-type-options": "nosniff",
  });
};
