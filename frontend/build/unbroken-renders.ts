// After 16 ms of rendering Yew 0.23 leaves the rest, children's props and all effects, to a timer. A key, click or
// reload can come before that timer, and then acts on old props or loses what an effect was about to store.
// Yew has no setting for this, so its timer becomes a microtask, which nothing can overtake.

/** Yew's import of `setTimeout`. The app's own timers come through gloo, whose import is wrapped in `handleError`. */
export const YEWS_TIMER = /(?<=: function\(arg0, arg1\) \{\s+const ret = )setTimeout\(arg0, arg1\)/g;

/** Makes wasm-bindgen's script for a page finish each render before the browser does anything else. */
export function withUnbrokenRenders(glue: string): string {
  const found = glue.match(YEWS_TIMER)?.length ?? 0;
  if (found !== 1) throw new Error(`wasm-bindgen's script should have Yew's timer once, and has it ${found} times`);
  return glue.replace(YEWS_TIMER, "queueMicrotask(arg0)");
}
