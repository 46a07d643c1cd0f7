// Links the tables, the source and the graph.
const byId = (id) => document.getElementById(id);
const lineKey = (file, line) => `${line}:${file}`;
const readable = 0.7; // the least scale at which a box can be read

// A sheet is one picture. Those of the tokens alone make a second set.
const sheets = [...document.querySelectorAll("template.sheet")].map(({ dataset, content }) => ({
  title: dataset.title,
  loop: dataset.loop,
  tokens: "tokens" in dataset,
  crowded: "crowded" in dataset,
  svg: content.querySelector("svg"),
}));

// A place is a box or a frame, and its sheet. What feeds a loop from outside has its place in an earlier sheet.
const placesOfNode = new Map();
const placesOfLine = new Map();
for (const sheet of sheets) {
  const within = sheet.loop ? sheet.svg.querySelector(".frame .frame") : sheet.svg;
  for (const box of [...(sheet.loop ? [within] : []), ...within.querySelectorAll("[data-node]")]) {
    const { node, file, line } = box.dataset;
    for (const [places, key] of [[placesOfNode, node], [placesOfLine, lineKey(file, line)]]) {
      if (!places.has(key)) places.set(key, []);
      places.get(key).push({ sheet, box });
    }
  }
}

const listings = [...document.querySelectorAll(".listing")];
const lines = new Map();
for (const listing of listings) {
  for (const line of listing.querySelectorAll("[data-line]")) {
    const key = lineKey(listing.dataset.file, line.dataset.line);
    lines.set(key, line);
    if (placesOfLine.has(key)) {
      line.classList.add("linked");
      line.onclick = () => choose(placesOfLine.get(key));
    }
  }
}

let shown; // the sheet
let chosen = []; // the places, the current one first

const viewer = new Viewer(byId("graph").querySelector(".viewer"), (target) => {
  const box = target.closest(".node") ?? (target.matches(".frame[data-node] > text") ? target.parentNode : null);
  mark(box ? [{ sheet: shown, box }] : []);
});

function showFile(index) {
  byId("file").selectedIndex = index;
  listings.forEach((listing, i) => (listing.hidden = i !== index));
}

function showLine(line) {
  const listing = line.closest(".listing");
  showFile(listings.indexOf(listing));
  const top = line.offsetTop - listing.scrollTop;
  if (top < 0 || top + line.offsetHeight > listing.clientHeight) listing.scrollTop = line.offsetTop - listing.clientHeight / 3;
}

const setOf = (tokens) => sheets.filter((sheet) => sheet.tokens === tokens);

function showSheet(sheet) {
  if (sheet === shown) return;
  shown = sheet;
  const name = ({ title, loop }) => (loop ? `${title} (%${loop})` : title);
  byId("sheet").replaceChildren(...setOf(sheet.tokens).map((each) => new Option(name(each), "", false, each === sheet)));
  byId("only-tokens").checked = sheet.tokens;
  byId("crowded").hidden = !sheet.crowded;
  repaint();
  viewer.show(sheet.svg);
}

function repaint() {
  paint(shown.svg, document.querySelector("[name=colour]:checked").value, byId("scale"));
}

const sheetOfLoop = (box) => setOf(shown.tokens).find((sheet) => sheet.loop === box.dataset.node);

// mark highlights places of the shown sheet and their lines, and describes the first.
function mark(places) {
  chosen = places;
  for (const old of byId("explorer").querySelectorAll(".chosen")) old.classList.remove("chosen", "current");
  const lineOf = ({ dataset }) => lines.get(lineKey(dataset.file, dataset.line));
  for (const { sheet, box } of places) {
    if (sheet === shown) box.classList.add("chosen");
    lineOf(box)?.classList.add("chosen");
  }
  const current = places[0]?.box;
  byId("details").textContent = current ? describe(current) : "";
  byId("next").hidden = places.length < 2;
  byId("next").textContent = `Next of ${places.length}`;
  byId("open").hidden = !(current?.classList.contains("folded") && sheetOfLoop(current));
  if (!current) return;
  current.classList.add("current");
  const id = current.dataset.node;
  for (const edge of shown.svg.querySelectorAll(`.edge[data-from="${id}"]`)) edge.classList.add("chosen");
  if (lineOf(current)) showLine(lineOf(current));
}

// visit goes to the first of the places.
function visit(places) {
  showSheet(places[0].sheet);
  mark(places);
  const boxes = places.filter(({ sheet }) => sheet === shown).map(({ box }) => box);
  if (boxes[0].matches(".frame")) viewer.reveal([hottest(boxes[0].querySelectorAll(".node")) ?? boxes[0], boxes[0]], readable);
  else viewer.reveal(boxes, readable);
}

const byHeat = (a, b) => weigh(b, "stalls") - weigh(a, "stalls") || weigh(b, "activity") - weigh(a, "activity");
const hottest = (boxes) => [...boxes].sort(byHeat)[0];

// choose visits the place with the most stalls. It keeps to the set of sheets that is shown, and to open loops, if it can.
function choose(places) {
  const prefer = (test) => (places = places.some(test) ? places.filter(test) : places);
  if (places.length === 0) return;
  prefer(({ sheet }) => sheet.tokens === (shown?.tokens ?? false));
  prefer(({ box }) => !box.classList.contains("folded"));
  visit(places.toSorted((a, b) => byHeat(a.box, b.box)));
}

function openSheet(sheet) {
  mark([]);
  showSheet(sheet);
}

const placesOf = (ids) => ids.split(" ").flatMap((id) => placesOfNode.get(id) ?? []);
for (const link of document.querySelectorAll("[data-nodes]")) {
  link.onclick = () => choose(placesOf(link.dataset.nodes).filter(({ box }) => !box.matches(".loop:not(.folded)")));
}
for (const link of document.querySelectorAll("[data-loops]")) {
  link.onclick = () => choose(placesOf(link.dataset.loops).filter(({ box }) => box.matches(".frame")));
}
byId("file").onchange = (event) => showFile(event.target.selectedIndex);
byId("sheet").onchange = (event) => openSheet(setOf(shown.tokens)[event.target.selectedIndex]);
byId("next").onclick = () => visit([...chosen.slice(1), chosen[0]]);
byId("open").onclick = () => openSheet(sheetOfLoop(chosen[0].box));
byId("graph").querySelector(".viewer").ondblclick = (event) => event.target.closest(".folded") && !byId("open").hidden && byId("open").click();
byId("only-tokens").onchange = ({ target }) => {
  const set = setOf(target.checked);
  const inside = (sheet) => sheet.loop === shown.loop || sheet.svg.querySelector(`.frame[data-node="${shown.loop}"]`);
  openSheet(set.find(inside) ?? set[0]);
};
for (const radio of document.querySelectorAll("[name=colour]")) radio.onchange = repaint;

// The page opens at the node with the most stalls.
showFile(0);
showSheet(sheets[0]);
const first = [...placesOfNode.values()].flat().filter(({ sheet, box }) => !sheet.tokens && box.matches(".node:not(.folded)"));
if (counts.measured && first.length > 0) visit(first.sort((a, b) => byHeat(a.box, b.box)).slice(0, 1));
