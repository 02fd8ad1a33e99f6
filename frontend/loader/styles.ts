import { rememberSuccess } from "./remember.ts";

/** Resolves once the stylesheet applies. */
export const addStyles = rememberSuccess(async (href): Promise<void> => {
  const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href });
  await new Promise((resolve, reject) => {
    link.onload = resolve;
    link.onerror = () => {
      link.remove();
      reject(new Error(`${href} could not be loaded`));
    };
    document.head.append(link);
  });
});
