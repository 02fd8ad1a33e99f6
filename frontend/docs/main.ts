// The API page. The app gives it an empty element to fill, and the loader fetches this module on the first visit.
import { element, link } from "./dom.ts";
import type { OpenApi } from "./openapi.ts";
import { renderReference } from "./reference.ts";
import { texts } from "./texts.ts";

/** The build makes this from page.html and the guide. */
declare const PAGE_HTML: string;

/** The address that the guide's commands are written with. */
const LOCAL_SITE = "http://localhost:8787";

/** Returns the function to call when the reader leaves the page. */
export function showDocs(container: HTMLElement): () => void {
  const visit = new AbortController();
  const { signal } = visit;
  container.innerHTML = PAGE_HTML;
  for (const commands of container.querySelectorAll(".language-sh")) {
    commands.textContent = commands.textContent.replace(LOCAL_SITE, location.origin);
  }
  container.addEventListener("click", followLinkInPage, { signal });
  // The browser moves the focus after this event, hence the timer.
  addEventListener("hashchange", () => setTimeout(revealTarget), { signal });

  revealTarget();
  const place = container.querySelector("#reference");
  if (place) void showReference(place, signal);
  return () => {
    visit.abort();
    container.replaceChildren();
  };
}

async function showReference(place: Element, signal: AbortSignal): Promise<void> {
  try {
    const response = await fetch("/api/openapi.json", { signal });
    if (!response.ok) throw new Error(`The OpenAPI document answered ${response.status}`);
    place.replaceChildren(...renderReference((await response.json()) as OpenApi));
  } catch (error) {
    if (signal.aborted) return;
    const retry = element("button.button", texts.retry);
    retry.addEventListener("click", () => void showReference(place, signal), { once: true });
    const notice = element("div.notice.bad", element("p", texts.failed), retry);
    notice.role = "alert";
    place.replaceChildren(notice);
    console.error(error);
    return;
  }
  const entries = [...place.querySelectorAll("h2")].map((heading) => element("li", link(heading.id, heading.textContent)));
  document.getElementById("reference-contents")?.prepend(...entries);
  if (place.contains(target())) revealTarget();
}

/** Unlike `hashchange`, this also sees a link to the entry that is already in the address. */
function followLinkInPage(event: MouseEvent): void {
  const clicked = event.target instanceof Element && event.target.closest<HTMLAnchorElement>("a[href^='#']");
  const opensElsewhere = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
  if (!clicked || opensElsewhere) return;
  event.preventDefault();
  location.hash = clicked.hash;
  revealTarget();
}

/** The heading or entry that the address points to. */
function target(): HTMLElement | null {
  return document.getElementById(location.hash.slice(1));
}

function revealTarget(): void {
  const entry = target();
  if (!entry?.closest(".docs")) return;
  if (entry instanceof HTMLDetailsElement) entry.open = true;
  entry.querySelector("summary")?.focus({ preventScroll: true });
  entry.scrollIntoView();
}
