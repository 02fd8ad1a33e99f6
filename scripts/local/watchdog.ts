// Miniflare restarts a workerd that exits, but not one that stays and answers nothing. That is what SIGTERM makes of it:
// it takes no new connections, and waits without limit for its work to end.
import type { Runtime } from "./runtime.ts";

const PING_EVERY_SECONDS = 3;
/** Counting pings, not time, means that a computer which slept does not look like a hang. */
const MAX_UNANSWERED_PINGS = 5;

/** Miniflare tries each restart once. Exiting leaves the next try to a service manager. */
function exitIfRestartFailed(error: Error & { code?: string }): void {
  if (error.code !== "ERR_RUNTIME_FAILURE") return;
  const reason = error.cause instanceof Error ? error.cause.message : error.message;
  console.error(`workerd stopped, and could not be started again. ${reason}`);
  process.exit(1);
}

/** Keeps workerd answering for as long as this process lives. Killing it loses nothing that was acknowledged. */
export function watchWorkerd({ control, workerd }: Runtime): void {
  let unanswered = 0;
  setInterval(() => {
    if (unanswered === MAX_UNANSWERED_PINGS) {
      console.error(`workerd has not answered for ${unanswered * PING_EVERY_SECONDS} seconds, so it is being restarted.`);
      workerd()?.kill("SIGKILL");
      unanswered = 0;
    }
    unanswered++;
    control.ping().then(() => (unanswered = 0), exitIfRestartFailed);
  }, PING_EVERY_SECONDS * 1000);
}
