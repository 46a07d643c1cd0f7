// What the run did at each node, as colours and as words.
const counts = JSON.parse(document.getElementById("counts").textContent);
const commas = (number) => number.toLocaleString("en-US");
const greatest = (numbers) => numbers.reduce((a, b) => Math.max(a, b), 0);

const scales = {
  stalls: { key: "Stalls", colour: "#f2643a", unit: "stalls" },
  activity: { key: "Runs", colour: "#3aa0e8", unit: "runs" },
};

// A frame or a folded loop stands for all the nodes within it.
const isWhole = (box) => box.classList.contains("frame") || box.classList.contains("folded");
const weigh = (box, scale) => (isWhole(box) ? counts.loops : counts.nodes)[box.dataset.node]?.[scales[scale]?.key] ?? 0;

// paint colours the boxes of a picture, against the greatest count among them. With no such scale they show their kind.
function paint(svg, scale, key) {
  const boxes = [...svg.querySelectorAll(".node")];
  const most = greatest(boxes.map((box) => weigh(box, scale)));
  const { colour, unit } = scales[scale] ?? {};
  for (const box of boxes) {
    const heat = Math.sqrt(weigh(box, scale) / Math.max(most, 1)); // so that small counts show too
    box.querySelector("rect").style.fill = colour ? `color-mix(in srgb, ${colour} ${Math.round(100 * heat)}%, white)` : "";
  }
  const ramp = document.createElement("i");
  ramp.style.background = `linear-gradient(to right, white, ${colour})`;
  key.replaceChildren(...(colour ? ["0", ramp, `${commas(most)} ${unit}`] : []));
}

function describe(box) {
  const name = (box.matches(".frame") ? box.lastElementChild : box.querySelector("title")).textContent;
  if (!counts.measured) return name;
  const [runs, stalls] = [weigh(box, "activity"), weigh(box, "stalls")];
  const share = Math.round((100 * stalls) / Math.max(counts.cycles, 1));
  return `${name} · ${isWhole(box) ? "iterations" : "runs"}: ${commas(runs)} · stalls: ${commas(stalls)} (${share}% of all cycles)`;
}
