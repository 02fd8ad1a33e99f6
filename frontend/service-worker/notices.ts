// Puts a pushed notice into words, and opens its page when it is tapped.
import { ENGLISH } from "../loader/release.ts";
import { sharedLanguage } from "../loader/shared-language.ts";
import { scope, type Tab } from "./scope.ts";

/** The build fills this in, for a device on which no page has left its language. */
declare const ENGLISH_TEXTS: Record<string, string>;

export interface Notice {
  kind: string;
  name: string;
  path: string;
}

const tabs = (): Promise<Tab[]> => scope.clients.matchAll({ type: "window", includeUncontrolled: true });

export async function showNotice({ kind, name, path }: Notice): Promise<void> {
  const { code: lang, texts } = (await sharedLanguage()) ?? { code: ENGLISH, texts: ENGLISH_TEXTS };
  const title = (texts[`notice.${kind}`] ?? texts["notice.other"] ?? "").replace("{{name}}", () => `\u2068${name}\u2069`);
  const options = { tag: path, lang, renotify: true, icon: "/icon-192.png" };
  // Safari ends a subscription whose messages show nothing, so even one that the page has told of is shown first.
  await scope.registration.showNotification(title, options);
  if ((await tabs()).some(({ focused }) => focused)) {
    for (const shown of await scope.registration.getNotifications({ tag: path })) shown.close();
  }
}

export async function openNotice(notice: Notification): Promise<void> {
  notice.close();
  const tab = (await tabs()).find(({ url }) => new URL(url).pathname === notice.tag);
  await (tab ? tab.focus() : scope.clients.openWindow(notice.tag));
}
