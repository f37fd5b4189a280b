// What is wrong with the words on a page: English that no message carried, text that is cut, words
// that are broken, and parts of a game that are out of sight.
async () => {
  // This moment is just before a frame is painted, when a game has fitted its words.
  await new Promise((resume) =>
    new ResizeObserver((_, watch) => resume(watch.disconnect())).observe(document.documentElement),
  );
  const faults = new Set();
  const note = (kind, element, text) =>
    faults.add(`${kind} in #${element.closest("[id]")?.id} ${element.localName}: ${text.trim()}`);
  const textsOf = (element) =>
    [...element.childNodes].filter((node) => node instanceof Text && node.data.trim());

  // Hidden text counts too. Commands, addresses and the languages' own names are not messages.
  const exempt = "script, noscript, code, #site, [translate=no], .logo *";
  for (const element of document.querySelectorAll(`title, body, body :not(${exempt})`)) {
    const names = ["aria-label", "aria-valuetext", "placeholder", "alt", "title"];
    const spoken = names.map((name) => element.getAttribute(name) ?? "");
    for (const text of [...spoken, ...textsOf(element).map((node) => node.data)])
      if (/[A-Za-z]/.test(text.replace(/^Trouble$|Tailscale|cloudflared/, "")))
        note("untranslated", element, text);
  }

  const lineage = (element) => (element ? [element, ...lineage(element.parentElement)] : []);
  const forReadersOnly = (element) => getComputedStyle(element).clipPath === "inset(50%)" || element.matches("legend") && !element.clientHeight;
  const pen = document.createElement("canvas").getContext("2d");
  const screen = { left: 0, right: document.documentElement.clientWidth };
  const top = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;

  /** Whether a line of text leaves the screen, a box that hides it, or one that is drawn round it. */
  function isCut(line, element) {
    // A line's box is taller than its letters.
    const slack = 0.3 * line.height;
    const wide = (box) => line.left < box.left - 1 || line.right > box.right + 1;
    const tall = (box) => line.top < box.top - slack || line.bottom > box.bottom + slack;
    let [across, down, framed, floats] = [true, true, false, false];
    for (const each of lineage(element).slice(0, -2)) {
      const [style, box] = [getComputedStyle(each), each.getBoundingClientRect()];
      // A dialog may be longer than the screen, but never wider.
      across &&= !/auto|scroll/.test(style.overflowX) || each.matches("dialog, .reading");
      down &&= !/auto|scroll/.test(style.overflowY);
      const drawn = style.backgroundColor !== "rgba(0, 0, 0, 0)" || each.matches("li");
      const frames = drawn && !framed && !floats;
      if ((frames || style.overflowX !== "visible") && ((across && wide(box)) || (down && tall(box))))
        return true;
      framed ||= frames;
      floats ||= style.position === "absolute";
      if (style.position === "fixed") break;
    }
    return across && wide(screen);
  }

  /** A word may break at a hyphen, or if it is so long that it needs most of the screen. */
  function brokenWords(node) {
    return [...node.data.matchAll(/[\p{L}\p{M}]{2,}/gu)].filter(({ 0: word, index }) => {
      const range = new Range();
      range.setStart(node, index), range.setEnd(node, index + word.length);
      const parts = [...range.getClientRects()].filter((part) => part.width);
      const width = parts.reduce((sum, part) => sum + part.width, 0);
      const hyphenated = node.data[index - 1] === "\u00ad";
      return parts.at(-1)?.top > parts[0]?.top + 4 && !hyphenated && width < 0.7 * screen.right;
    });
  }

  const needed = ".dome, .banner, .seats li, .recent, .tray :is(button, input, #asking)";
  for (const part of top.querySelectorAll(`.game :is(${needed})`))
    if (part.checkVisibility() && part.getBoundingClientRect().bottom + scrollY > innerHeight + 1)
      note("out of sight", part, part.textContent);

  for (const element of top.querySelectorAll(":not(svg *, option)")) {
    if (!element.checkVisibility({ visibilityProperty: true, opacityProperty: true })) continue;
    if (lineage(element).some(forReadersOnly)) continue;
    for (const node of textsOf(element)) {
      const range = new Range();
      range.selectNode(node);
      if ([...range.getClientRects()].some((line) => line.width && isCut(line, element)))
        note("clipped", element, node.data);
      if (range.getClientRects().length > 1 && !element.closest(exempt))
        for (const [word] of brokenWords(node)) note("broken", element, word);
    }
    // A field's words have no box to measure. A menu's can wrap, but only between words.
    const options = [...(element.options ?? [])].flatMap(({ text }) => text.split(/[ -]/));
    const [own, hint] = [null, "::placeholder"].map((part) => getComputedStyle(element, part));
    const room = element.clientWidth - parseFloat(own.paddingLeft) - parseFloat(own.paddingRight);
    const { fontWeight, fontSize, fontFamily } = element.placeholder ? hint : own;
    pen.font = `${fontWeight} ${fontSize} ${fontFamily}`;
    for (const text of element.placeholder ? [element.placeholder] : options)
      if (pen.measureText(text).width > room) note("clipped", element, text);
  }
  if (document.documentElement.scrollWidth > screen.right) faults.add("clipped: the page is too wide");
  return [...faults];
};
