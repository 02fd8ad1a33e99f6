// Makes a PNG of a final board and its result. Copies of the page's own elements and styles are laid out inside an
// SVG image, so no game needs drawing code of its own. The loader fetches this module on the first click.

const WIDTH = 1200;
const HEIGHT = 675;
const MARGIN = 40;
const BOARD_SIDE = HEIGHT - 2 * MARGIN;
const PIXEL_RATIO = 2;

// Inside an image that is drawn at twice its size, Firefox doubles the body's `100dvh`, and WebKit smears shadows.
const LAYOUT = `
  *, ::before, ::after { animation: none !important; transition: none !important; }
  *, ::before, ::after { box-shadow: none !important; filter: none !important; }
  .picture {
    display: grid; grid-template-columns: ${String(BOARD_SIDE)}px minmax(0, 1fr); gap: 48px; place-items: center stretch;
    height: ${String(HEIGHT)}px; min-height: 0; padding: ${String(MARGIN)}px; background: var(--paper); font-size: 1.2rem;
  }
  .picture > :first-child { justify-self: center; width: var(--board-size); container-type: inline-size; }
  .picture .brand { justify-content: center; margin: 0; }
  .picture .result h2 { font-size: 2.4rem; }
  .picture .result .small { font-size: 1rem; }
  .picture footer { text-align: center; }
`;

export async function savePicture(game: string, title: string, boardSelector: string): Promise<void> {
  // Whatever the click changed has been drawn by the next frame, unless the board is still playing it out.
  do await new Promise(requestAnimationFrame);
  while (find(boardSelector).querySelector("[aria-busy=true]"));
  const side = element("div", "stack", brand(), result(), element("footer", "muted", `${title} · ${location.host}`));
  const { lang, dir } = document.documentElement;
  const png = await rasterise(Object.assign(element("body", `picture over game-${game}`, board(find(boardSelector)), side), { lang, dir }));
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(png), download: `gridhall-${game}.png` });
  link.click();
}

function find(selector: string): HTMLElement {
  const found = document.querySelector<HTMLElement>(selector);
  if (!found) throw new Error(`nothing on the page matches ${selector}`);
  return found;
}

function element(tag: string, className: string, ...children: (Node | string)[]): HTMLElement {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

/** As large as fits, in the shape that it has on the page. */
function board(original: HTMLElement): HTMLElement {
  const copy = element("div", "", ...original.cloneNode(true).childNodes);
  const width = BOARD_SIDE * Math.min(1, original.offsetWidth / original.offsetHeight);
  copy.style.setProperty("--board-size", `${String(Math.floor(width))}px`);
  return copy;
}

/** Without its buttons, and worded for someone who did not play. */
function result(): HTMLElement {
  const parts = [".result-head", ".places"].map((part) => find(`.result ${part}`).cloneNode(true));
  const card = element("div", "card stack result won", ...parts);
  for (const verdict of card.querySelectorAll("h2")) verdict.textContent = verdict.dataset.forOthers ?? "";
  card.querySelector(".badge.you")?.remove();
  return card;
}

/** The logo is made of elements, since an image cannot load another. */
function brand(): HTMLElement {
  const logo = element("div", "tiles", ...Array.from({ length: 4 }, () => element("i", "")));
  logo.style.cssText = "width: 30px; height: 30px; gap: 2px";
  return element("div", "brand", logo, find(".site-header .brand").textContent);
}

async function rasterise(content: HTMLElement): Promise<Blob> {
  const rules = [...document.styleSheets].flatMap((sheet) => [...sheet.cssRules].map((rule) => rule.cssText));
  const size = `width="${String(WIDTH)}" height="${String(HEIGHT)}"`;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" ${size} data-theme="${document.documentElement.dataset.theme ?? ""}">
    <style>${markup(new Text(rules.join("") + LAYOUT))}</style>
    <foreignObject ${size}>${markup(content)}</foreignObject>
  </svg>`;
  const image = new Image();
  // A blob's URL would taint the canvas.
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();

  const canvas = new OffscreenCanvas(WIDTH * PIXEL_RATIO, HEIGHT * PIXEL_RATIO);
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return await canvas.convertToBlob({ type: "image/png" });
}

/** A name may hold characters that XML forbids. */
function markup(node: Node): string {
  return new XMLSerializer().serializeToString(node).replace(/[\p{Cc}\ufffe\uffff]/gu, " ");
}
