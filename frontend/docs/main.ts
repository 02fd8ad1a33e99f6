// The API page's only script. It blocks, like the app's loader, so that the theme is set before the first paint.
import { applyTheme, wireThemeButton } from "../loader/theme.ts";
import { element, link } from "./dom.ts";
import type { OpenApi } from "./openapi.ts";
import { renderReference } from "./reference.ts";

/** The address that the guide's commands are written with. */
const LOCAL_SITE = "http://localhost:8787";

async function showReference(place: Element): Promise<void> {
  try {
    const response = await fetch("/api/openapi.json");
    if (!response.ok) throw new Error(`The OpenAPI document answered ${response.status}`);
    place.replaceChildren(...renderReference((await response.json()) as OpenApi));
  } catch (error) {
    const retry = element("button.button", "Try again");
    retry.addEventListener("click", () => void showReference(place), { once: true });
    const notice = element("div.notice.bad", element("p", "The reference could not be loaded."), retry);
    notice.role = "alert";
    place.replaceChildren(notice);
    console.error(error);
    return;
  }
  const entries = [...place.querySelectorAll("h2")].map((heading) => element("li", link(heading.id, heading.textContent)));
  document.getElementById("reference-contents")?.prepend(...entries);
  reveal(location.hash);
}

/** Opens the entry that a link points to. */
function reveal(hash: string): void {
  const target = document.getElementById(hash.slice(1));
  if (!target?.closest("#reference")) return;
  if (target instanceof HTMLDetailsElement) target.open = true;
  target.querySelector("summary")?.focus({ preventScroll: true });
  target.scrollIntoView();
}

applyTheme();
// Unlike hashchange, this also fires for a link to the entry that is already in the address. The browser moves
// the focus afterwards, hence the timer.
addEventListener("popstate", () => setTimeout(() => reveal(location.hash)));
addEventListener("DOMContentLoaded", () => {
  for (const button of document.querySelectorAll(".theme-toggle")) wireThemeButton(button);
  for (const commands of document.querySelectorAll(".language-sh")) {
    commands.textContent = commands.textContent.replace(LOCAL_SITE, location.origin);
  }
  const place = document.getElementById("reference");
  if (place) void showReference(place);
});
