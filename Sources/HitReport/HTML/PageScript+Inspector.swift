extension PageScript {
  /// Brings a finding to life when it is first opened: the naming of points, and the view tree.
  static let inspector: String = #"""
    function add(parent, tag, attributes = {}, text = "") {
      const element = document.createElementNS(parent.namespaceURI, tag);
      for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
      element.textContent = text;
      return parent.appendChild(element);
    }
    const pair = text => text.split(" ").map(Number);
    const clamp = (value, most) => Math.max(0, Math.min(value, most));
    const arrows = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

    // One figure of a finding.
    class Side {
      constructor(figure, tree) {
        const svg = figure.querySelector("svg");
        this.tree = tree;
        this.data = figure.dataset;
        this.title = figure.querySelector("b").textContent;
        this.picture = document.querySelector(svg.firstChild.getAttribute("href"));
        this.size = ["width", "height"].map(name => Number(this.picture.firstChild.getAttribute(name)));
        this.lit = add(svg, "path", { class: "lit" });
        svg.firstChild.after(this.lit);
        this.cursor = add(svg, "circle", { class: "cursor" });
        this.readout = add(figure, "output", { class: "readout" });
        this.name(pair(this.data.start));

        svg.tabIndex = 0;
        svg.setAttribute("role", "application");
        svg.setAttribute("aria-label", `${this.title}: arrow keys move a point, with Shift finely`);
        const follow = event => {
          const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(svg.getScreenCTM().inverse());
          this.point([Math.floor(x), Math.floor(y)], false);
        };
        svg.addEventListener("pointermove", follow);
        svg.addEventListener("pointerdown", follow);
        svg.addEventListener("pointerleave", () => this.light([]));
        svg.addEventListener("focus", () => this.point(this.pixel, svg.matches(":focus-visible")));
        svg.addEventListener("blur", () => this.light([]));
        svg.addEventListener("keydown", event => {
          const direction = arrows[event.key], step = event.shiftKey ? 1 : 10;
          if (!direction || event.altKey || event.metaKey) return;
          event.preventDefault();
          this.point(this.pixel.map((value, axis) => clamp(value + direction[axis] * step, this.size[axis] - 1)), true);
        });
      }

      name(pixel) {
        this.pixel = pixel;
        const region = regionAt(this.picture, pixel), { origin, scale } = this.picture.dataset;
        const place = pair(origin).map((start, axis) => Number((start + pixel[axis] / scale).toFixed(2)));
        const isOnScreen = pixel.every((value, axis) => value >= 0 && value < this.size[axis]);
        this.readout.value = `(${place.join(", ")}) → ${region?.name ?? (isOnScreen ? "not drawn" : "off the screen")}`;
        return region;
      }

      point(pixel, showsCursor) {
        const region = this.name(pixel);
        this.light(region ? [region] : []);
        this.cursor.setAttribute("transform", `translate(${pixel})`);
        this.cursor.setAttribute("r", showsCursor ? 6 : 0);
        this.tree.show(this);
        this.tree.select(this.tree.row(region?.view));
      }

      light(regions) {
        this.lit.setAttribute("d", regions.map(region => region.data).join(""));
        this.cursor.setAttribute("r", 0);
      }
    }

    // The views of whichever side was last pointed at.
    class Tree {
      static count = 0;

      constructor(sides, figures) {
        const panel = add(sides, "div", { class: "views" }), bar = add(panel, "div");
        add(bar, "b", {}, "Views");
        this.list = add(panel, "ul", { role: "tree", tabindex: 0, "aria-label": "Views, back to front" });
        this.note = add(panel, "small");
        this.id = `selected${Tree.count++}`;
        this.sides = figures.map(figure => new Side(figure, this));
        for (const side of this.sides) {
          side.button = add(bar, "button", { type: "button" }, side.title);
          side.button.hidden = figures.length < 2;
          side.button.addEventListener("click", () => this.show(side));
        }
        this.list.addEventListener("click", event => this.choose(event.target.closest("li")));
        this.list.addEventListener("keydown", event => this.press(event));
        this.show(this.sides.at(-1));
      }

      show(side) {
        if (side === this.side) return;
        this.side?.light([]);
        this.side = side;
        for (const other of this.sides) other.button.setAttribute("aria-pressed", other === side);
        const template = document.getElementById(`tree${side.data.tree}`);
        this.list.replaceChildren(template.content.cloneNode(true));
        this.note.textContent = template.dataset.note;
        for (const row of this.list.children) {
          row.setAttribute("role", "treeitem");
          row.style.setProperty("--level", row.getAttribute("aria-level"));
          for (const part of ["culprit", "target"]) {
            if (row.dataset.view === side.data[part]) row.prepend(add(row, "mark", { class: `is-${part}` }, part));
          }
        }
        this.select(this.row(side.data.culprit) ?? this.row(side.data.target) ?? this.list.firstChild);
      }

      row(view) { return this.list.querySelector(`[data-view="${view}"]`); }

      select(row) {
        for (const name of ["id", "aria-selected"]) this.selected?.removeAttribute(name);
        this.selected = row;
        if (!row) return;
        row.id = this.id;
        row.setAttribute("aria-selected", true);
        this.list.setAttribute("aria-activedescendant", this.id);
        // Not scrollIntoView, which would move the page under the pointer.
        const top = row.offsetTop - this.list.scrollTop, room = this.list.clientHeight - row.offsetHeight;
        if (top < 0 || top > room) this.list.scrollTop = row.offsetTop - room / 2;
        this.list.scrollLeft = parseFloat(getComputedStyle(row).paddingLeft) - this.list.clientWidth / 4;
      }

      // Lights the points that the view and its descendants get.
      choose(row) {
        if (!row) return;
        this.select(row);
        const { view, end } = row.dataset;
        const regions = regionsOf(this.side.picture).filter(region => region.view >= view && region.view < end);
        this.side.light(regions);
        const name = [...row.childNodes].find(node => node.nodeType === Node.TEXT_NODE).data.trim();
        this.side.readout.value = `${name}, with all inside it, gets ${regions.length ? "the lit area" : "no point drawn"}`;
      }

      press(event) {
        const rows = [...this.list.children], at = rows.indexOf(this.selected);
        const level = row => Number(row?.getAttribute("aria-level"));
        const moves = {
          ArrowDown: rows[at + 1], ArrowUp: rows[at - 1], Home: rows[0], End: rows.at(-1), Enter: rows[at],
          ArrowLeft: rows.slice(0, at).findLast(row => level(row) < level(rows[at])),
          ArrowRight: level(rows[at + 1]) > level(rows[at]) ? rows[at + 1] : null,
        };
        if (!(event.key in moves) || event.altKey || event.metaKey) return;
        event.preventDefault();
        this.choose(moves[event.key]);
      }
    }

    function inspect(finding) {
      const figures = all("figure", finding);
      if (finding.open && figures.length) finding.tree ??= new Tree(finding.querySelector(".sides"), figures);
    }
    document.addEventListener("toggle", event => inspect(event.target), true);
    all("details[open]").forEach(inspect);
    """#
}
