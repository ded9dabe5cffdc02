/**
 * Stands in for Chrome's translator, which needs the network. Like it, this joins neighbouring
 * texts, swaps each for nested <font> elements, and goes on to translate whatever appears later.
 * Its translation of a text is that text between ‹ and ›.
 */
export function translatePage(page) {
  return page.evaluate(() => {
    const isWords = (node) => node?.nodeType === Node.TEXT_NODE;
    function joinTexts(parent) {
      for (const node of [...parent.childNodes]) {
        if (!isWords(node) || !isWords(node.previousSibling)) continue;
        node.previousSibling.appendData(node.data);
        node.remove();
      }
    }
    function translate() {
      const parents = [
        ...document.body.querySelectorAll(':not(font, script, style, option, textarea, svg *)'),
      ];
      for (const parent of parents) {
        if (parent.querySelector(':scope > font')) continue;
        if ([...parent.childNodes].some((node) => isWords(node) && node.data.trim()))
          joinTexts(parent);
        for (const text of [...parent.childNodes].filter(
          (node) => isWords(node) && node.data.trim(),
        )) {
          const font = document.createElement('font');
          font.appendChild(document.createElement('font')).textContent = `‹${text.data}›`;
          parent.insertBefore(font, text);
          parent.removeChild(text);
        }
      }
    }
    translate();
    setInterval(translate, 100);
  });
}
