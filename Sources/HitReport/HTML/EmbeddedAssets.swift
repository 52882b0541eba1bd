// Made from Sources/HitReport/Assets by scripts/embed-assets. Do not edit.
// swift-format-ignore-file

extension Asset {
static let pictureStyle = Asset(digest: "DUE+zZtC/sPWUJ5e+wpcyEN7jLTgt5yua2DIZPOt2B8=", text: #"""
svg text { font-family: -apple-system, "Segoe UI", Helvetica, Arial, sans-serif; }
.region { fill-rule: evenodd; fill-opacity: .38; stroke-width: .75; stroke-linejoin: round; }
.dead { fill: url(#dead); fill-opacity: 1; }
.void { fill: url(#void); fill-opacity: 1; }
.caption { text-anchor: middle; }
.haloed { paint-order: stroke; stroke-width: 4; stroke-linejoin: round; }
.edge, .unreached, .miss { fill: none; }
.unreached { stroke-width: 1.5; stroke-dasharray: 5 3; }
.miss { stroke-width: 2; stroke-linecap: round; }
.hue0 { fill: #2f81f7; }
.hue1 { fill: #f0883e; }
.hue2 { fill: #2ea043; }
.hue3 { fill: #a371f7; }
.hue4 { fill: #e3b341; }
.hue5 { fill: #1fb5c4; }
.hue6 { fill: #ec6cb9; }
.hue7 { fill: #8fb339; }
.paper { fill: #fff; }
.ink, .caption { fill: #1f2328; }
.faint { fill: #59636e; }
.alarm { fill: #cf222e; }
.haloed { stroke: #fff; }
.region, .edge { stroke: #818b98; }
.hatch, .card { stroke: #d1d9e0; }
.unreached, .miss { stroke: #cf222e; }
.tap { fill: #1f2328; stroke: #fff; }
@media (prefers-color-scheme: dark) {
.paper { fill: #0d1117; }
.ink, .caption { fill: #f0f6fc; }
.faint { fill: #9ea7b3; }
.alarm { fill: #ff7b72; }
.haloed { stroke: #0d1117; }
.region, .edge { stroke: #768390; }
.hatch, .card { stroke: #30363d; }
.unreached, .miss { stroke: #ff7b72; }
.tap { fill: #f0f6fc; stroke: #0d1117; }
}
"""#)
static let pageStyle = Asset(digest: "hFkrFnXYKR6pG7m4JCjGbYJnm+qgOtxNvKYHngpbdWk=", text: #"""
:root {
color-scheme: light dark;
--page: #f6f8fa;
--paper: #fff;
--ink: #1f2328;
--faint: #59636e;
--line: #d1d9e0;
--bad: #cf222e;
--open: #8a5c00;
--good: #1a7f37;
--accent: #0550ae;
--chosen: #ddf4ff;
--mono: ui-monospace, "SF Mono", Menlo, Consolas, "Liberation Mono", monospace;
}
@media (prefers-color-scheme: dark) {
:root {
--page: #010409;
--paper: #0d1117;
--ink: #f0f6fc;
--faint: #9ea7b3;
--line: #30363d;
--bad: #ff7b72;
--open: #e3b341;
--good: #56d364;
--accent: #79c0ff;
--chosen: #14304f;
}
}
* { box-sizing: border-box; }
[hidden] { display: none !important; }
html { scroll-padding-top: 64px; }
body {
max-width: 1280px;
margin: 0 auto;
padding: 28px clamp(10px, 3vw, 32px) 64px;
background: var(--page);
color: var(--ink);
overflow-wrap: anywhere;
font: 14px/1.5 -apple-system, "Segoe UI", Helvetica, Arial, sans-serif;
}
h1, h2, p, ul, dl, dd, figure {
margin: 0;
padding: 0;
}
ul { list-style: none; }
b { font-weight: 600; }
small, .command, .details, .key, figcaption, dt, #shown, article > header p { color: var(--faint); }
code, dd, .command { font: 12px/1.7 var(--mono); }
:focus-visible {
outline: 2px solid var(--accent);
outline-offset: 1px;
}
.library { position: absolute; }
h1 { font-size: 28px; }
h1.passed { color: var(--good); }
h1.failed { color: var(--bad); }
.counts {
margin-bottom: 8px;
font-size: 16px;
}
.note {
margin: 8px 0;
padding: 8px 12px;
border-left: 4px solid var(--open);
background: var(--paper);
}
.obstacle { border-color: var(--bad); }
.empty {
margin-top: 24px;
padding: 40px;
border: 1px dashed var(--line);
border-radius: 8px;
text-align: center;
}
.timeline {
width: 100%;
margin-top: 16px;
table-layout: fixed;
border-spacing: 0 3px;
font-size: 12px;
}
.timeline th, .timeline td { padding: 0; }
.timeline thead th {
position: relative;
height: 22px;
border-right: 1px solid var(--line);
color: var(--faint);
font-weight: 400;
white-space: nowrap;
}
.timeline.dense thead th:empty { border: 0; }
.timeline .narrow span {
position: absolute;
top: 2px;
right: 3px;
}
.timeline tr > :first-child {
width: 28%;
padding-right: 10px;
overflow: hidden;
text-align: left;
text-overflow: ellipsis;
white-space: nowrap;
}
.timeline small { font-weight: 400; }
.timeline a {
display: block;
overflow: hidden;
color: var(--paper);
line-height: 24px;
text-decoration: none;
text-indent: 6px;
white-space: nowrap;
}
.timeline-key i {
width: 22px;
height: 12px;
}
td.working, i.working { background: color-mix(in srgb, var(--good) 22%, transparent); }
td.broken, i.broken { background: var(--bad); }
td.accepted, i.accepted { background: var(--open); }
td.unrecorded, i.unrecorded { background: repeating-linear-gradient(135deg, var(--line) 0 1px, transparent 1px 5px); }
.filter {
position: sticky;
top: 0;
z-index: 1;
display: flex;
gap: 12px;
align-items: center;
margin-top: 10px;
padding: 10px 0;
background: var(--page);
white-space: nowrap;
}
.filter input {
flex: 0 1 420px;
min-width: 0;
padding: 6px 10px;
border: 1px solid var(--faint);
border-radius: 6px;
background: var(--paper);
color: inherit;
font: inherit;
}
.key {
display: flex;
flex-wrap: wrap;
gap: 4px 14px;
margin-top: 4px;
font-size: 12px;
}
.key li {
display: flex;
gap: 5px;
align-items: center;
}
article {
margin-top: 16px;
border: 1px solid var(--line);
border-radius: 8px;
background: var(--paper);
}
article > header { padding: 12px 16px; }
article > header b { color: var(--ink); }
article .verdict {
margin-right: 6px;
padding: 1px 9px;
border: 1px solid;
border-radius: 12px;
}
.regressed .verdict { color: var(--bad); }
.undetermined .verdict { color: var(--open); }
.accepted .verdict { color: var(--good); }
h2 {
margin-top: 6px;
font-size: 17px;
font-weight: 600;
}
h2::first-letter { text-transform: uppercase; }
details { border-top: 1px solid var(--line); }
summary {
padding: 8px 16px;
cursor: pointer;
}
summary:hover { background: var(--chosen); }
summary small {
margin-left: 6px;
font-size: 12px;
}
dl {
display: grid;
grid-template-columns: max-content 1fr;
gap: 2px 12px;
padding: 0 16px 14px;
font-size: 12px;
}
dd {
user-select: all;
-webkit-user-select: all;
}
.sides {
display: flex;
flex-wrap: wrap;
gap: 12px 20px;
padding: 4px 16px 12px;
}
figure {
flex: 1 1 130px;
min-width: 0;
max-width: max-content;
}
figure > svg {
display: block;
max-width: 100%;
max-height: 600px;
font-size: 14px;
cursor: crosshair;
}
figcaption, .readout {
width: 0;
min-width: 100%;
font-size: 12px;
}
figcaption { padding: 0 3px 2px; }
figcaption b {
color: var(--ink);
font-size: 14px;
}
.readout {
display: block;
min-height: 3.4em;
padding: 2px 3px;
}
.target {
fill: none;
stroke: var(--accent);
stroke-width: 3.5;
}
.culprit {
fill: var(--bad);
fill-opacity: .1;
stroke: var(--bad);
stroke-width: 4;
stroke-dasharray: 12 5;
}
.target-tag { fill: var(--accent); }
.culprit-tag { fill: var(--bad); }
.tag {
fill: var(--paper);
font-size: 14px;
font-weight: 600;
text-anchor: middle;
}
.spot {
fill: none;
stroke: var(--ink);
stroke-width: 2.2;
}
.spot-halo {
fill: none;
stroke: var(--paper);
stroke-width: 6;
stroke-linecap: round;
}
.lit {
fill: var(--ink);
fill-opacity: .13;
fill-rule: evenodd;
stroke: var(--ink);
stroke-width: 1.5;
}
.screenshot .region { fill-opacity: .07; stroke-opacity: .45; }
.screenshot .dead, .screenshot .void { fill: none; stroke: none; }
.on-screenshot { --paper: #fff; --ink: #1f2328; --accent: #0969da; --bad: #cf222e; }
.on-screenshot .lit { fill: var(--accent); stroke: var(--accent); }
.cursor {
fill: var(--ink);
stroke: var(--paper);
stroke-width: 2;
}
.views {
flex: 1 1 300px;
min-width: 0;
display: flex;
flex-direction: column;
gap: 4px;
}
.views button {
margin-left: 6px;
padding: 0 8px;
border: 1px solid var(--line);
border-radius: 6px;
background: none;
color: var(--faint);
font: inherit;
font-size: 12px;
cursor: pointer;
}
.views [aria-pressed=true] {
border-color: var(--ink);
color: var(--ink);
font-weight: 600;
}
[role=tree] {
position: relative;
max-height: 590px;
overflow: auto;
padding: 4px 0;
border: 1px solid var(--line);
border-radius: 6px;
font-size: 12px;
white-space: nowrap;
cursor: default;
}
[role=treeitem] {
width: max-content;
min-width: 100%;
padding: 1px 8px 1px calc(var(--level) * 11px);
}
[role=treeitem] em { color: var(--open); }
[role=treeitem][aria-selected=true] {
background: var(--chosen);
box-shadow: inset 3px 0 var(--ink);
}
mark {
margin-right: 5px;
padding: 0 5px;
border-radius: 3px;
background: var(--accent);
color: var(--paper);
}
mark.is-culprit { background: var(--bad); }
"""#)
static let pageScript = Asset(digest: "f4N26Q69we5ng1zbgiQuD+JLoC04tuDp3hteWBuzOQc=", text: #"""
"use strict";

// The page's script is the files of this folder, joined by scripts/embed-assets. It is the same on every page:
// captured text reaches it only through the document, and it writes only text back.

function findAll(selector, root = document) {
  return [...root.querySelectorAll(selector)];
}

/** Appends an element of the parent's own kind, HTML or SVG, and returns it. */
function addElement(parent, tag, attributes = {}, text = "") {
  const element = document.createElementNS(parent.namespaceURI, tag);
  for (const [name, value] of Object.entries(attributes)) {
    element.setAttribute(name, value);
  }
  element.textContent = text;
  return parent.appendChild(element);
}

/** Reads an attribute such as "195 765". */
function parsePoint(text) {
  const [x, y] = text.split(" ").map(Number);
  return { x, y };
}

/** With these held, an arrow key belongs to the browser, which goes back or forward. */
function isBrowserShortcut(event) {
  return event.altKey || event.metaKey;
}

/** Keeps the findings that have every word typed, in their own line or in their card's heading. */
class Filter {
  constructor(input) {
    this.input = input;
    this.cards = findAll("article");
    this.findings = findAll("details").map(element => {
      const heading = element.parentElement.querySelector("header");
      const summary = element.querySelector("summary");
      return { element, text: `${heading.textContent} ${summary.textContent}`.toLowerCase() };
    });

    input.addEventListener("input", () => this.apply());
    document.addEventListener("keydown", event => this.focusOnSlash(event));
    input.parentElement.hidden = false;
    this.apply();
  }

  apply() {
    const words = this.input.value.toLowerCase().split(/\s+/);
    for (const { element, text } of this.findings) {
      element.hidden = !words.every(word => text.includes(word));
    }
    for (const card of this.cards) {
      card.hidden = findAll("details", card).every(finding => finding.hidden);
    }

    const shown = this.findings.filter(({ element }) => !element.hidden).length;
    const total = this.findings.length;
    document.getElementById("shown").value = `${shown} of ${total} ${total === 1 ? "finding" : "findings"}`;
  }

  focusOnSlash(event) {
    if (event.key !== "/" || event.target === this.input || event.metaKey || event.ctrlKey) return;
    event.preventDefault();
    this.input.focus();
    this.input.select();
  }
}

/** The points that one view gets, read back from the path that RegionBorder.swift wrote. */
class Region {
  constructor(path) {
    // Null where no view answers.
    this.view = "view" in path.dataset ? Number(path.dataset.view) : null;
    this.name = path.dataset.name;
    this.pathData = path.getAttribute("d");
    this.edges = Region.uprightEdges(this.pathData);
  }

  /** In hundredths of a pixel, which add up exactly. */
  static uprightEdges(pathData) {
    const edges = [];
    let x = 0;
    let y = 0;
    let startY = 0;
    for (const [, command, operands] of pathData.matchAll(/([Mhvz])([^Mhvz]*)/g)) {
      const numbers = operands.split(" ").map(number => Math.round(number * 100));
      if (command === "M") {
        [x, y] = numbers;
        startY = y;
      } else if (command === "h") {
        x += numbers[0];
      } else {
        const endY = command === "v" ? y + numbers[0] : startY;
        edges.push({ x, top: Math.min(y, endY), bottom: Math.max(y, endY) });
        y = endY;
      }
    }
    return edges;
  }

  /** By the even-odd rule. As in UIKit, min edges are inside and max edges are not. */
  contains(pixel) {
    const x = pixel.x * 100;
    const y = pixel.y * 100;
    const crossed = this.edges.filter(edge => edge.x <= x && edge.top <= y && y < edge.bottom);
    return crossed.length % 2 === 1;
  }
}

/** The hit test's answers for one scene, which every figure of that scene shares. */
class Picture {
  static known = new Map();

  /** `reference` is such as "#picture0". */
  static at(reference) {
    if (!Picture.known.has(reference)) {
      Picture.known.set(reference, new Picture(document.querySelector(reference)));
    }
    return Picture.known.get(reference);
  }

  constructor(group) {
    const paper = group.querySelector(".paper");
    this.width = Number(paper.getAttribute("width"));
    this.height = Number(paper.getAttribute("height"));
    this.origin = parsePoint(group.dataset.origin);
    this.scale = Number(group.dataset.scale);
    this.regions = findAll(".region", group).map(path => new Region(path));
  }

  regionAt(pixel) {
    return this.regions.find(region => region.contains(pixel));
  }

  /** The regions of the views from `first` up to, but not including, `end`. */
  regionsOfViews(first, end) {
    return this.regions.filter(({ view }) => view !== null && first <= view && view < end);
  }

  contains({ x, y }) {
    return 0 <= x && x < this.width && 0 <= y && y < this.height;
  }

  nearestPixel({ x, y }) {
    const clamp = (value, most) => Math.max(0, Math.min(value, most));
    return { x: clamp(x, this.width - 1), y: clamp(y, this.height - 1) };
  }

  /** Where a pixel is on the screen, as "(195, 765)". */
  describe({ x, y }) {
    const brief = value => Number(value.toFixed(2));
    return `(${brief(this.origin.x + x / this.scale)}, ${brief(this.origin.y + y / this.scale)})`;
  }
}

const ARROWS = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** One side of a finding. It names the view that gets the point under the pointer, or under a cursor that keys move. */
class Figure {
  /** `onPoint` is called with the region that the reader points at, if one is drawn there. */
  constructor(element, onPoint) {
    this.onPoint = onPoint;
    this.title = element.querySelector("b").textContent;
    this.treeNumber = element.dataset.tree;
    this.target = element.dataset.target;
    this.culprit = element.dataset.culprit;

    this.svg = element.querySelector("svg");
    const use = this.svg.querySelector("use");
    this.picture = Picture.at(use.getAttribute("href"));
    this.lit = addElement(this.svg, "path", { class: "lit" });
    // Over the picture, and under the marks.
    use.after(this.lit);
    this.cursor = addElement(this.svg, "circle", { class: "cursor" });
    this.readout = addElement(element, "output", { class: "readout" });

    this.moveTo(parsePoint(element.dataset.start));
    this.listen();
  }

  listen() {
    const svg = this.svg;
    svg.tabIndex = 0;
    svg.setAttribute("role", "application");
    svg.setAttribute("aria-label", `${this.title}: arrow keys move a point, with Shift finely`);
    svg.addEventListener("pointermove", event => this.followPointer(event));
    svg.addEventListener("pointerdown", event => this.followPointer(event));
    svg.addEventListener("pointerleave", () => this.light([]));
    svg.addEventListener("focus", () => this.pointAt(this.pixel, { showsCursor: svg.matches(":focus-visible") }));
    svg.addEventListener("blur", () => this.light([]));
    svg.addEventListener("keydown", event => this.followKey(event));
  }

  followPointer(event) {
    const toPicture = this.svg.getScreenCTM().inverse();
    const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(toPicture);
    this.pointAt({ x: Math.floor(x), y: Math.floor(y) }, { showsCursor: false });
  }

  followKey(event) {
    const direction = ARROWS[event.key];
    if (!direction || isBrowserShortcut(event)) return;
    event.preventDefault();
    const step = event.shiftKey ? 1 : 10;
    const wanted = { x: this.pixel.x + direction.x * step, y: this.pixel.y + direction.y * step };
    this.pointAt(this.picture.nearestPixel(wanted), { showsCursor: true });
  }

  pointAt(pixel, { showsCursor }) {
    const region = this.moveTo(pixel);
    this.light(region ? [region] : []);
    this.cursor.setAttribute("transform", `translate(${pixel.x},${pixel.y})`);
    this.cursor.setAttribute("r", showsCursor ? 6 : 0);
    this.onPoint(region);
  }

  /** Says who gets the pixel, and returns that region. */
  moveTo(pixel) {
    this.pixel = pixel;
    const region = this.picture.regionAt(pixel);
    const noRegion = this.picture.contains(pixel) ? "not drawn" : "off the screen";
    this.readout.value = `${this.picture.describe(pixel)} → ${region?.name ?? noRegion}`;
    return region;
  }

  /** Lights the points that a view and those inside it get. They are the views from `first` up to `end`. */
  lightViews(name, first, end) {
    const regions = this.picture.regionsOfViews(first, end);
    this.light(regions);
    this.readout.value = `${name}, with all inside it, gets ${regions.length ? "the lit area" : "no point drawn"}`;
  }

  light(regions) {
    this.lit.setAttribute("d", regions.map(region => region.pathData).join(""));
    this.cursor.setAttribute("r", 0);
  }
}

/** The panel beside a finding's figures. It lists the views of whichever figure was last pointed at. */
class ViewTree {
  static count = 0;

  /** `sides` is the element that holds the figures. */
  constructor(sides) {
    const panel = addElement(sides, "div", { class: "views" });
    const bar = addElement(panel, "div");
    addElement(bar, "b", {}, "Views");
    this.list = addElement(panel, "ul", { role: "tree", tabindex: 0, "aria-label": "Views, back to front" });
    this.note = addElement(panel, "small");
    this.selectionID = `selected${ViewTree.count++}`;

    const elements = findAll("figure", sides);
    this.tabs = elements.map(element => {
      const figure = new Figure(element, region => {
        this.show(figure);
        this.select(this.rowOf(region?.view));
      });
      const button = addElement(bar, "button", { type: "button" }, figure.title);
      button.hidden = elements.length < 2;
      button.addEventListener("click", () => this.show(figure));
      return { figure, button };
    });

    this.list.addEventListener("click", event => this.choose(event.target.closest("li")));
    this.list.addEventListener("keydown", event => this.followKey(event));
    this.show(this.tabs.at(-1).figure);
  }

  show(figure) {
    if (figure === this.figure) return;
    this.figure?.light([]);
    this.figure = figure;
    for (const tab of this.tabs) {
      tab.button.setAttribute("aria-pressed", tab.figure === figure);
    }

    const template = document.getElementById(`tree${figure.treeNumber}`);
    this.list.replaceChildren(template.content.cloneNode(true));
    this.note.textContent = template.dataset.note;
    for (const row of this.list.children) {
      row.setAttribute("role", "treeitem");
      row.style.setProperty("--level", row.getAttribute("aria-level"));
    }

    const culprit = this.rowOf(figure.culprit);
    const target = this.rowOf(figure.target);
    culprit?.prepend(addElement(culprit, "mark", { class: "is-culprit" }, "culprit"));
    target?.prepend(addElement(target, "mark", { class: "is-target" }, "target"));
    this.select(culprit ?? target ?? this.list.firstChild);
  }

  /** Null for no view, and for one that is not listed. */
  rowOf(view) {
    return this.list.querySelector(`[data-view="${view}"]`);
  }

  select(row) {
    this.selected?.removeAttribute("id");
    this.selected?.removeAttribute("aria-selected");
    this.selected = row;
    if (!row) return;
    row.id = this.selectionID;
    row.setAttribute("aria-selected", true);
    this.list.setAttribute("aria-activedescendant", row.id);
    this.scrollTo(row);
  }

  /** Not scrollIntoView, which would move the page under the pointer. */
  scrollTo(row) {
    const top = row.offsetTop - this.list.scrollTop;
    const room = this.list.clientHeight - row.offsetHeight;
    if (top < 0 || top > room) this.list.scrollTop = row.offsetTop - room / 2;
    const indent = parseFloat(getComputedStyle(row).paddingLeft);
    this.list.scrollLeft = indent - this.list.clientWidth / 4;
  }

  /** Selects a row, and lights its view in the figure. */
  choose(row) {
    if (!row) return;
    this.select(row);
    const title = [...row.childNodes].find(node => node.nodeType === Node.TEXT_NODE);
    this.figure.lightViews(title.data.trim(), Number(row.dataset.view), Number(row.dataset.end));
  }

  followKey(event) {
    const destinations = this.destinationsByKey();
    if (!(event.key in destinations) || isBrowserShortcut(event)) return;
    event.preventDefault();
    this.choose(destinations[event.key]);
  }

  /** The row to which each key leads, where there is one. */
  destinationsByKey() {
    const rows = [...this.list.children];
    const position = rows.indexOf(this.selected);
    const next = rows[position + 1];
    const level = row => Number(row?.getAttribute("aria-level"));
    const parent = rows.slice(0, position).findLast(row => level(row) < level(this.selected));
    const firstChild = level(next) > level(this.selected) ? next : null;
    return {
      ArrowUp: rows[position - 1],
      ArrowDown: next,
      ArrowLeft: parent,
      ArrowRight: firstChild,
      Home: rows[0],
      End: rows.at(-1),
      Enter: this.selected,
    };
  }
}

/** Gives a finding its tree when it is first opened. A page may hold thousands, of which few ever are. */
function inspect(finding) {
  const needsTree = finding.open && finding.querySelector("figure") && !finding.querySelector(".views");
  if (needsTree) new ViewTree(finding.querySelector(".sides"));
}

// A page without findings has no filter.
const filterInput = document.getElementById("filter");
if (filterInput) new Filter(filterInput);

// The event does not bubble, so it is caught on its way down.
document.addEventListener("toggle", event => inspect(event.target), { capture: true });
findAll("details[open]").forEach(inspect);

// A timeline's links lead to findings that may be closed.
window.addEventListener("hashchange", () => {
  const finding = document.getElementById(location.hash.slice(1));
  if (finding) finding.open = true;
});
"""#)
}
