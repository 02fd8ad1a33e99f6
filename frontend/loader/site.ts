// What the site's owner has set. It is kept on the device, so that a page has it at once.
const KEY = "gridhall.v1.site";

interface Site {
  name?: unknown;
  notice?: unknown;
  registration_open?: unknown;
}

let site = stored();

function stored(): Site {
  try {
    return (JSON.parse(localStorage.getItem(KEY) ?? "null") as Site | null) ?? {};
  } catch {
    return {};
  }
}

/** Empty if the owner has set none. */
export function siteText(field: "name" | "notice"): string {
  const text = site[field];
  return typeof text === "string" ? text : "";
}

export function isRegistrationClosed(): boolean {
  return site.registration_open === false;
}

export async function refreshSite(): Promise<void> {
  try {
    const response = await fetch("/api/site");
    if (!response.ok) return;
    site = (await response.json()) as Site;
    dispatchEvent(new Event("gridhall:site"));
    localStorage.setItem(KEY, JSON.stringify(site));
  } catch {
    // Offline, or where storage is blocked, what is known stays.
  }
}
