/** What an element may hold. A string is always text, never markup. */
export type Content = Node | string | false | undefined;

/** Makes an element from a tag with its classes, such as `p.muted`. */
export function element(selector: string, ...content: Content[]): HTMLElement {
  const [tag = "div", ...classes] = selector.split(".");
  const made = document.createElement(tag);
  made.classList.add(...classes);
  made.append(...content.filter((part) => part !== false && part !== undefined));
  return made;
}

/** A table that scrolls sideways where the page is narrow. */
export function table(headings: readonly string[], rows: readonly HTMLElement[]): HTMLElement {
  const head = element("thead", element("tr", ...headings.map((text) => element("th", text))));
  return element("div.table", element("table", head, element("tbody", ...rows)));
}

export function row(cells: readonly Content[]): HTMLElement {
  return element("tr", ...cells.map((cell) => element("td", cell)));
}

export function button(selector: string, onClick: () => void, ...content: Content[]): HTMLElement {
  const made = element(`button.${selector}`, ...content);
  made.addEventListener("click", onClick);
  return made;
}

export function masthead(subject: string, ...content: Content[]): HTMLElement {
  return element("header", element("b", "Tidemark"), element("span.muted", subject), ...content);
}
