/** A browser's own Print takes the shell, and would get only as much of the frame as shows. */

/** @param {HTMLIFrameElement} frame While the shell prints, it holds a copy of this page. */
export function printInPlaceOf(frame) {
  /** @type {Element[]} */
  let copies = [];
  addEventListener("beforeprint", () => {
    const page = frame.contentDocument;
    if (!page?.body) return;
    document.adoptedStyleSheets = [...page.styleSheets].map(({ cssRules }) => {
      const sheet = new CSSStyleSheet();
      sheet.replaceSync([...cssRules].map(({ cssText }) => cssText).join("\n"));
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
