/// The page's script. It is the same on every page: captured text reaches it only through the document, and it
/// writes only text back.
enum PageScript {
  static let filter: String = #"""
    "use strict";
    const all = (selector, root = document) => [...root.querySelectorAll(selector)];

    function installFilter(input) {
      const cards = all("article").map(card => ({
        card,
        findings: all("details", card).map(finding => ({
          finding,
          text: `${card.firstElementChild.textContent} ${finding.firstElementChild.textContent}`.toLowerCase(),
        })),
      }));
      const total = all("details").length;
      function apply() {
        const words = input.value.toLowerCase().split(/\s+/);
        for (const { card, findings } of cards) {
          for (const { finding, text } of findings) finding.hidden = !words.every(word => text.includes(word));
          card.hidden = findings.every(({ finding }) => finding.hidden);
        }
        const shown = all("details:not([hidden])").length;
        document.getElementById("shown").value = `${shown} of ${total} finding${total === 1 ? "" : "s"}`;
      }
      input.addEventListener("input", apply);
      document.addEventListener("keydown", event => {
        if (event.key !== "/" || event.target === input || event.metaKey || event.ctrlKey) return;
        event.preventDefault();
        input.focus();
        input.select();
      });
      input.parentElement.hidden = false;
      apply();
    }
    all("#filter").forEach(installFilter);
    """#

  static let regions: String = #"""
    // The regions of a picture, each with its upright edges in hundredths of a pixel.
    function regionsOf(picture) {
      return picture.regions ??= all(".region", picture).map(path => {
        const data = path.getAttribute("d"), edges = [];
        let x, y, firstY;
        for (const [, command, numbers] of data.matchAll(/([Mhvz])([^Mhvz]*)/g)) {
          const [a, b] = numbers.split(" ").map(number => Math.round(number * 100));
          if (command === "M") [x, y, firstY] = [a, b, b];
          else if (command === "h") x += a;
          else {
            const end = command === "v" ? y + a : firstY;
            edges.push({ x, top: Math.min(y, end), bottom: Math.max(y, end) });
            y = end;
          }
        }
        return { view: Number(path.dataset.view ?? -1), name: path.dataset.name, data, edges };
      });
    }

    // By the even-odd rule. As in UIKit, min edges are inside and max edges are not.
    function regionAt(picture, pixel) {
      const [x, y] = pixel.map(value => value * 100);
      const isCrossed = edge => edge.x <= x && edge.top <= y && y < edge.bottom;
      return regionsOf(picture).find(region => region.edges.filter(isCrossed).length % 2 === 1);
    }
    """#
}
