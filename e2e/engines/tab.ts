import { expect } from "@playwright/test";
import type { Player } from "../support/index.ts";
import type { Driver } from "./driver.ts";

const SOON = { intervals: [20, 50, 100, 250] };

/** Runs in the page. No driver reports all of these in both browsers. */
function listenForFaults(): void {
  const faults: string[] = ((window as any).faults = []);
  addEventListener("error", ({ message }) => faults.push(message));
  addEventListener("unhandledrejection", ({ reason }) => faults.push(String(reason)));
  addEventListener("securitypolicyviolation", (breach) => faults.push(`${breach.violatedDirective} ${breach.blockedURI}`));
  const log = console.error;
  console.error = (...parts) => {
    faults.push(parts.join(" "));
    log(...parts);
  };
}

/** Runs in the page: the middle of the element if it is still and can be clicked there, or else why not. */
async function aim(selector: string, text: string): Promise<{ x: number; y: number } | string> {
  const target = [...document.querySelectorAll(selector)].find((one) => !text || one.textContent.trim() === text);
  if (!target) return "missing";
  if (target.matches(":disabled")) return "disabled";
  target.scrollIntoView({ block: "nearest", behavior: "instant" });
  const before = target.getBoundingClientRect();
  await new Promise(requestAnimationFrame);
  const box = target.getBoundingClientRect();
  const isSliding = document.getAnimations().some(({ effect }) => {
    const moved = (effect as KeyframeEffect).target!;
    return moved.contains(target) && effect!.getComputedTiming().progress !== null;
  });
  if (isSliding || JSON.stringify(box) !== JSON.stringify(before)) return "moving";
  const [x, y] = [Math.round(box.x + box.width / 2), Math.round(box.y + box.height / 2)];
  return target.contains(document.elementFromPoint(x, y)) ? { x, y } : "covered";
}

/** A page of the app. Each click and key is sent once, so one that the page loses fails the test. */
export class Tab {
  readonly driver: Driver;
  #origin: string;
  #earlierFaults: string[] = [];

  constructor(driver: Driver, origin: string) {
    this.driver = driver;
    this.#origin = origin;
  }

  /** Runs a function in the page. Its arguments and its result travel as JSON. */
  async run<Args extends unknown[], Result>(inPage: (...args: Args) => Result, ...args: Args): Promise<Awaited<Result>> {
    const call = `(${inPage})(...${JSON.stringify(args)})`;
    return JSON.parse(await this.driver.evaluate(`(async () => JSON.stringify((await ${call}) ?? null))()`));
  }

  async open(path: string): Promise<void> {
    this.#earlierFaults = await this.faults();
    await this.driver.navigate(this.#origin + path);
    await this.run(listenForFaults);
    await this.waitFor("html[data-load=ready] #app main");
  }

  /** Opens `path` as a player who was made through the API. */
  async visitAs(player: Player, path: string): Promise<void> {
    await this.driver.navigate(`${this.#origin}/icon.svg`);
    await this.run((cookie) => (document.cookie = cookie), player.cookie);
    await this.open(path);
  }

  async faults(): Promise<string[]> {
    return [...this.#earlierFaults, ...(await this.run(() => (window as any).faults ?? []))];
  }

  texts(selector: string): Promise<string[]> {
    return this.run((selector) => Array.from(document.querySelectorAll(selector), (one) => one.textContent.trim()), selector);
  }

  async waitFor(selector: string, text = /(?:)/): Promise<void> {
    await expect.poll(() => this.texts(selector), { ...SOON, message: selector }).toContainEqual(expect.stringMatching(text));
  }

  /** Waits until the element can be clicked, and moves the mouse to it. `text` is the whole of the element's text. */
  async hover(selector: string, text = ""): Promise<void> {
    let point!: object | string;
    const look = async () => (point = await this.run(aim, selector, text));
    await expect.poll(look, { ...SOON, message: `${selector} ${text}` }).toHaveProperty("x");
    await this.#mouse({ type: "pointerMove", duration: 0, ...(point as object) });
  }

  mouseDown = () => this.#mouse({ type: "pointerDown", button: 0 });
  mouseUp = () => this.#mouse({ type: "pointerUp", button: 0 });

  async click(selector: string, text = ""): Promise<void> {
    await this.hover(selector, text);
    await this.mouseDown();
    await this.mouseUp();
  }

  async drag(from: string, to: string): Promise<void> {
    await this.hover(from);
    await this.mouseDown();
    await this.hover(to);
    await this.mouseUp();
  }

  type(text: string): Promise<void> {
    const actions = [...text].flatMap((value) => [{ type: "keyDown", value }, { type: "keyUp", value }]);
    return this.driver.perform({ type: "key", id: "keyboard", actions });
  }

  #mouse(action: object): Promise<void> {
    return this.driver.perform({ type: "pointer", id: "mouse", parameters: { pointerType: "mouse" }, actions: [action] });
  }
}
