// What the tests need from a browser. Playwright drives only its own patched WebKit and Firefox, and these are the system's.
import type { Sandbox } from "./sandbox.ts";

export interface Size {
  width: number;
  height: number;
}

export interface Driver {
  navigate(url: string): Promise<void>;
  /** Awaits the expression in the page. It must give a string. */
  evaluate(expression: string): Promise<string>;
  /** Real input, as one of WebDriver's action sequences. */
  perform(source: object): Promise<void>;
  setViewport(size: Size): Promise<void>;
  /** A PNG in base64. */
  screenshot(): Promise<string>;
}

export interface Engine {
  /** Programs that the machine lacks for this engine. */
  missing: string[];
  /** The browser saves downloads in the sandbox's home. */
  launch(sandbox: Sandbox): Promise<Driver>;
}
