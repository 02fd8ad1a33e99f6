// The scripts that are fetched when they are first needed.
import type * as Docs from "../docs/main.ts";
import type * as Picture from "../picture/main.ts";
import { release } from "./page.ts";
import { rememberSuccess } from "./remember.ts";
import { addStyles } from "./styles.ts";

let imports = 0;

// A browser remembers that an address failed to import, so each attempt gets a fragment of its own.
const importScript = rememberSuccess((url): Promise<unknown> => import(`${url}#${imports++}`));

export async function savePicture(game: string, title: string, boardSelector: string): Promise<void> {
  const picture = (await importScript(release.picture)) as typeof Picture;
  await picture.savePicture(game, title, boardSelector);
}

/** Returns the function to call when the reader leaves the page. */
export async function showDocs(container: HTMLElement): Promise<() => void> {
  const [docs] = await Promise.all([importScript(release.docs.script), addStyles(release.docs.styles)]);
  // The reader may have left during the download.
  return container.isConnected ? (docs as typeof Docs).showDocs(container) : () => undefined;
}
