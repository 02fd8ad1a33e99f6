/** Whatever is false or missing is left out, and strings stay text. */
export type Content = Node | string | false | undefined;

/** `selector` is a tag with any classes, such as `span.badge.good`. */
export function element(selector: string, ...children: Content[]): HTMLElement {
  const [tag = "div", ...classes] = selector.split(".");
  const made = document.createElement(tag);
  if (classes.length > 0) made.classList.add(...classes);
  made.append(...children.filter((child) => child !== false && child !== undefined));
  return made;
}

export function link(id: string, text: string): HTMLElement {
  return Object.assign(element("a", text), { href: `#${id}` });
}

/** A description, whose only markup is code in backticks. */
export function prose(text: string | undefined): Content {
  const parts = text?.split("`").map((part, index) => (index % 2 === 1 ? element("code", part) : part));
  return parts && element("p", ...parts);
}

export function joined(items: Content[], separator: string): Content[] {
  return items.flatMap((item, index) => (index === 0 ? [item] : [separator, item]));
}
