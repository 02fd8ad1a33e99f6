import { setTimeout } from "node:timers/promises";
import { Failure } from "../lib/failure.ts";

/** What is wrong with the site, or null if nothing is. */
async function complaint(origin: string): Promise<string | null> {
  try {
    const response = await fetch(`${origin}/api/health`, { signal: AbortSignal.timeout(10_000) });
    const { status, detail } = (await response.json().catch(() => ({}))) as { status?: string; detail?: string };
    return response.ok && status === "ok" ? null : (detail ?? `it answered with status ${response.status}`);
  } catch (error) {
    const { cause, message } = error as Error;
    return cause instanceof Error ? cause.message : message;
  }
}

/** A new address takes a while to get its DNS record and certificate, so this keeps asking. */
export async function awaitHealth(origin: string, tries = 60): Promise<void> {
  for (let tried = 1; ; tried++) {
    const problem = await complaint(origin);
    if (problem === null) return;
    if (tried >= tries) {
      throw new Failure(
        `The code is deployed, but ${origin} is not healthy: ${problem}\n` +
          "A new address may need a few more minutes. To undo an upgrade, run ./dev wrangler rollback",
      );
    }
    await setTimeout(3000);
  }
}
