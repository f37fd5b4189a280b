/** A browser's own Print prints the shell, and would get only the visible part of the frame. */

/** @param {HTMLIFrameElement} frame While the shell prints, it holds a copy of this page. */
export function printInPlaceOf(frame) {
  /** @type {Element[]} */
  let copies = [];
  addEventListener("beforeprint", () => {
    const page = frame.contentDocument;
    if (!page?.body) return;
    document.adoptedStyleSheets = [...page.styleSheets].map(({ cssRules, href }) => {
      const sheet = new CSSStyleSheet();
      const rules = [...cssRules].map(({ cssText }) => cssText).join("\n");
      // A sheet that is made here would look for its pictures beside the shell.
      sheet.replaceSync(rules.replaceAll('url("../', `url("${new URL("..", href ?? "")}`));
      return sheet;
    });
    copies = [...page.body.children].map((part) => document.importNode(part, true));
    document.body.append(...copies);
  });
  addEventListener("afterprint", () => {
    document.adoptedStyleSheets = [];
    for (const copy of copies) copy.remove();
  });
}
