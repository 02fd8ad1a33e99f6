// Builds the API page: a script that holds docs/api.md and adds the reference, and its stylesheet.
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { Marked } from "marked";
import { inProject } from "../../scripts/lib/project.ts";
import type { Assets } from "../build/assets.ts";
import { fillHtml } from "../build/texts.ts";
import type { Release } from "../loader/release.ts";

const EXAMPLES = ["polling_bot.py", "socket_bot.ts"];

const here = (name: string): string => join(import.meta.dirname, name);

export async function emitDocs(assets: Assets): Promise<Release["docs"]> {
  for (const name of EXAMPLES) await assets.write(`examples/${name}`, await readFile(inProject("examples", name)));

  const { html: guide, contents } = renderGuide(await readFile(inProject("docs/api.md"), "utf8"));
  const page = fillHtml(await readFile(here("page.html"), "utf8"), { contents, guide }, here("locales"));
  return {
    script: await assets.addScript("docs", here("main.ts"), "esm", { define: { PAGE_HTML: JSON.stringify(page) } }),
    styles: await assets.addStyles("docs", [here("styles.css")]),
  };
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
      link: ({ href, text }) => (/\.md(#|$)/.test(href) ? text : `<a href="${href}" download>${text}</a>`),
    },
  });
  // Long commands scroll sideways, which a keyboard can do only with the focus on them.
  const html = marked.parse(markdown, { async: false }).replaceAll("<pre>", '<pre tabindex="0">');
  return { html, contents };
}
