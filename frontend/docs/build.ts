// Builds /docs: the site's frame around docs/api.md, and a script that adds the reference.
import { copyFile, mkdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { Marked } from "marked";
import { emitScript, emitStyles } from "../build/assets.ts";
import { ASSETS, ROOT } from "../build/paths.ts";

const EXAMPLES = ["polling_bot.py", "socket_bot.ts"];

/** `app` is the finished index.html. */
export async function buildDocs(app: string): Promise<void> {
  const here = (name: string): string => join(import.meta.dirname, name);
  const { html, contents } = renderGuide(await readFile(join(ROOT, "docs/api.md"), "utf8"));
  const main = (await readFile(here("main.html"), "utf8"))
    .replace("{{contents}}", () => contents)
    .replace("{{guide}}", () => html);
  const script = await emitScript("docs", here("main.ts"), "iife");
  const styles = await emitStyles("docs", here("styles.css"));

  const swaps: [RegExp, string][] = [
    [/<title>.*<\/title>/, "<title>API for bots · Gridhall</title>"],
    [/<script type="application\/json".*?<\/script>/s, ""],
    [/<script src="\/static\/loader-.*?<\/script>/, `<script src="${script}"></script>`],
    [/<\/head>/, `<link rel="stylesheet" href="${styles}"></head>`],
    [/<main.*<\/main>/s, main],
  ];
  const page = swaps.reduce((page, [part, replacement]) => {
    if (!part.test(page)) throw new Error(`The API page needs index.html to match ${part}`);
    return page.replace(part, () => replacement);
  }, app);
  await writeFile(join(ASSETS, "docs.html"), page);

  await mkdir(join(ASSETS, "examples"), { recursive: true });
  for (const name of EXAMPLES) await copyFile(join(ROOT, "examples", name), join(ASSETS, "examples", name));
}

function renderGuide(markdown: string): { html: string; contents: string } {
  let contents = "";
  const marked = new Marked({
    renderer: {
      heading({ depth, text }) {
        const id = text.toLowerCase().replaceAll(" ", "-");
        if (depth === 2) contents += `<li><a href="#${id}">${text}</a></li>`;
        // The page has its own title, above the contents.
        return depth === 1 ? "" : `<h${depth} id="${id}">${text}</h${depth}>`;
      },
      // The site serves the examples, but not the manual's other pages.
      link: ({ href, text }) => (href.endsWith(".md") ? text : `<a href="${href}" download>${text}</a>`),
    },
  });
  // Long commands scroll sideways, which a keyboard can do only with the focus on them.
  const html = marked.parse(markdown, { async: false }).replaceAll("<pre>", '<pre tabindex="0">');
  return { html, contents };
}
