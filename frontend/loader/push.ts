// The browser's side of a push subscription.
import { tellLanguage } from "./offline.ts";

export function pushPermission(): string {
  return "PushManager" in window && "serviceWorker" in navigator ? Notification.permission : "unsupported";
}

export async function subscribeToPush(publicKey: string): Promise<string> {
  // Safari lets a page ask only straight after a tap.
  await Notification.requestPermission();
  await tellLanguage();
  await navigator.serviceWorker.register("/service-worker.js");
  const { pushManager } = await navigator.serviceWorker.ready;
  const options = { userVisibleOnly: true, applicationServerKey: publicKey };
  const subscription = await pushManager.subscribe(options).catch(async (error: Error) => {
    // This is how a browser says that it has a subscription under the site's earlier key.
    if (error.name !== "InvalidStateError") throw error;
    await unsubscribeFromPush();
    return pushManager.subscribe(options);
  });
  return JSON.stringify(subscription);
}

export async function unsubscribeFromPush(): Promise<string | undefined> {
  const registration = await navigator.serviceWorker.getRegistration();
  const subscription = await registration?.pushManager.getSubscription();
  await subscription?.unsubscribe();
  return subscription?.endpoint;
}
