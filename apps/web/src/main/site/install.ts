// Offers the Home Screen where the browser has not promised to keep this page's storage.
import { $ } from "./dom.js";

let hasAsked = false;

const node = (id: string): HTMLElement => $(id) as HTMLElement;

/** Safari drops a site's storage after seven days without a visit, unless the page is on the Home Screen. */
export async function showKeeping(): Promise<void> {
  const isKept = matchMedia("(display-mode: standalone)").matches || (await navigator.storage?.persisted().catch(() => false));
  node("keeping").hidden = Boolean(isKept);
}

/** Some browsers ask the player, so this waits for a first move. */
export function askToKeep(): void {
  if (!hasAsked) void navigator.storage?.persist().then(showKeeping, () => {});
  hasAsked = true;
}

/** What to add when a best score is set, if it may not last. */
export const keepingAdvice = (): string => (node("keeping").hidden ? "" : " To keep it, see “Your best wins”.");

addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  node("install").hidden = false;
  node("install").onclick = () => {
    node("install").hidden = true;
    void (event as Event & { prompt(): Promise<unknown> }).prompt();
  };
});
