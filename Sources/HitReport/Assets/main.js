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
