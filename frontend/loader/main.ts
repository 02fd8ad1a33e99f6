// The page's only blocking script. It sets the theme, then fetches and starts the bundle that serves this path.
import type * as Picture from "../picture/main.ts";
import { bundleFor, type BundleEntry } from "./bundles.ts";
import { keepOffline, offerInstall } from "./offline.ts";
import { applyTheme, wireThemeButton } from "./theme.ts";

interface Glue {
  default(options: { module_or_path: Response }): Promise<unknown>;
  start(): void;
}

interface QrExports {
  qr_code(link: string): string | undefined;
}

const bundles = JSON.parse(document.getElementById("bundles")?.textContent ?? "[]") as BundleEntry[];
const parsed = new Promise((resolve) => {
  addEventListener("DOMContentLoaded", resolve);
});

async function launch(bundle: BundleEntry | undefined): Promise<void> {
  const root = document.documentElement;
  root.dataset.load = "loading";
  try {
    if (!bundle) throw new Error("no bundle serves this page");
    const [glue] = await Promise.all([instantiate(bundle), addStyles(bundle), parsed]);
    glue.start();
    root.dataset.load = "ready";
  } catch (error) {
    root.dataset.load = "failed";
    console.error(error);
  }
}

async function instantiate({ script, wasm }: BundleEntry): Promise<Glue> {
  const [glue, download] = await Promise.all([import(script) as Promise<Glue>, fetch(wasm)]);
  await glue.default({ module_or_path: download });
  return glue;
}

async function addStyles({ styles }: BundleEntry): Promise<void> {
  if (styles === undefined || document.querySelector(`link[href="${styles}"]`)) return;
  // Only then does this sheet come after the shared one, and so win over it.
  await parsed;
  await new Promise((onload, onerror) => {
    document.head.append(
      Object.assign(document.createElement("link"), { rel: "stylesheet", href: styles, onload, onerror }),
    );
  });
}

function meta(key: string): string | undefined {
  return document.querySelector<HTMLMetaElement>(`meta[name="${key}"], meta[property="${key}"]`)?.content;
}

function wireFrame(): void {
  for (const button of document.querySelectorAll(".theme-toggle")) wireThemeButton(button);
  // Following this link would replace the fragment, which can hold a level or a reset token.
  document.querySelector(".skip-link")?.addEventListener("click", (event) => {
    event.preventDefault();
    document.getElementById("main")?.focus();
  });
  document.getElementById("reload")?.addEventListener("click", () => {
    location.reload();
  });
  for (const link of document.querySelectorAll<HTMLAnchorElement>(".site-nav a")) {
    if (location.pathname.startsWith(link.pathname)) link.setAttribute("aria-current", "page");
  }
  // An invite's title names the host and the game, which is worth reading while the app arrives.
  const heading = document.getElementById("splash-title");
  if (heading) heading.textContent = meta("og:title") ?? heading.textContent;
}

async function savePicture(...request: Parameters<typeof Picture.savePicture>): Promise<void> {
  const picture = (await import(meta("gridhall:picture") ?? "")) as typeof Picture;
  await picture.savePicture(...request);
}

async function qrCode(link: string): Promise<string | undefined> {
  const bundle = named("qr-code");
  return bundle && ((await instantiate(bundle)) as Glue & QrExports).qr_code(link);
}

function named(name: string): BundleEntry | undefined {
  return bundles.find((bundle) => bundle.name === name);
}

// What `ui` calls.
Object.assign(globalThis, {
  gridhall: {
    launchGame: (game: string) => void launch(bundleFor(bundles, location.pathname, game)),
    qrCode,
    savePicture,
    servesGame: (game: string) => bundleFor(bundles, location.pathname, game)?.game === game,
    workerUrl: (name: string) => named(name)?.worker,
  },
});

// After a panic the page would look alive and do nothing.
addEventListener("error", ({ error }) => {
  if (error instanceof WebAssembly.RuntimeError) document.documentElement.dataset.load = "failed";
});

applyTheme();
void parsed.then(wireFrame);
offerInstall(parsed);
void launch(bundleFor(bundles, location.pathname, meta("gridhall:game"))).then(keepOffline);
