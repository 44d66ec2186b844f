// A static host on localhost, and Chromium to visit it.
import { execSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";
import { chromium, type Page } from "playwright-core";

const TYPES: Record<string, string> = { ".html": "text/html", ".js": "text/javascript" };

/** Opens a folder's index.html, or a blank page, under a content security policy. An uncaught error fails the visit. */
export async function visit<T>(folder: string, policy: string, work: (page: Page) => Promise<T>): Promise<T> {
  const host = createServer(({ url = "/" }, response) => {
    const file = join(folder, url === "/" ? "index.html" : url);
    const headers = { "Content-Type": TYPES[extname(file)] ?? "text/plain", "Content-Security-Policy": policy };
    response
      .writeHead(url === "/" || existsSync(file) ? 200 : 404, headers)
      .end(existsSync(file) ? readFileSync(file) : "");
  }).listen(0, "127.0.0.1");
  await once(host, "listening");
  const browser = await chromium.launch({
    executablePath: execSync("command -v chromium", { encoding: "utf8" }).trim(),
  });
  try {
    const page = await browser.newPage({ viewport: { width: 360, height: 640 } });
    const failure = new Promise<never>((_, reject) => page.on("pageerror", reject));
    const address = `http://127.0.0.1:${(host.address() as AddressInfo).port}/`;
    return await Promise.race([failure, page.goto(address).then(() => work(page))]);
  } finally {
    await browser.close();
    host.close();
  }
}
