// A deploy removes the files of the release before it, so a tab that still runs that release has to reload.
import { fetchOrGiveUp } from "./fetch.ts";
import { release } from "./page.ts";
import { releaseIn } from "./release.ts";

const RELOADED_FOR_KEY = "gridhall.v1.reloaded-for";

/** Once the page is reloading this never settles, so that the caller shows no failure meanwhile. */
export async function reloadIfUpgraded(): Promise<void> {
  const deployed = await deployedRelease();
  if (deployed === undefined || deployed === JSON.stringify(release) || !isFirstReloadFor(deployed)) return;
  location.reload();
  await new Promise(() => undefined);
}

async function deployedRelease(): Promise<string | undefined> {
  try {
    const response = await fetchOrGiveUp("/", { cache: "no-cache" });
    const deployed = releaseIn(await response.text());
    return deployed && JSON.stringify(deployed);
  } catch {
    return undefined;
  }
}

/** A cache on the way may answer the reload with the old page, which must not then reload for ever. */
function isFirstReloadFor(deployed: string): boolean {
  try {
    if (sessionStorage.getItem(RELOADED_FOR_KEY) === deployed) return false;
    sessionStorage.setItem(RELOADED_FOR_KEY, deployed);
    return true;
  } catch {
    // With storage blocked, the only record is whether this page itself came from a reload.
    const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
    return navigation?.type !== "reload";
  }
}
