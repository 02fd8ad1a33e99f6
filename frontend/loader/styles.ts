import { PATIENCE_MS } from "./fetch.ts";
import { rememberSuccess } from "./remember.ts";

/** Resolves once the stylesheet applies. */
export const addStyles = rememberSuccess(async (href): Promise<void> => {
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
