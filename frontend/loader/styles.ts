import { PATIENCE_MS } from "./fetch.ts";
import { pageParsed } from "./page.ts";
import { rememberSuccess } from "./remember.ts";

/** Resolves once the stylesheet applies. */
export const addStyles = rememberSuccess(async (href): Promise<void> => {
  // The site's own stylesheet follows this script in the page, and a chunk's must come after it.
  await pageParsed;
  const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href });
  const hasLoaded = await new Promise<boolean>((resolve) => {
    link.onload = () => resolve(true);
    link.onerror = () => resolve(false);
    setTimeout(resolve, PATIENCE_MS, false);
    document.head.append(link);
  });
  if (hasLoaded) return;
  link.remove();
  throw new Error(`${href} could not be loaded`);
});
