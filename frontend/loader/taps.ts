/** About as long as it takes to see that the page has changed, and to stop a finger. */
const REACTION_MS = 600;

/** Scrolling and keys go on working. An animation ends by itself, whatever becomes of the page that asked for it. */
export function ignoreTaps(): void {
  document.body.animate({ pointerEvents: ["none", "none"] }, REACTION_MS);
}
