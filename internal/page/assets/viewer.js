// Viewer pans and zooms the picture in an element, by pointer, wheel, keys or buttons.
class Viewer {
  static step = 1.4;
  static mostScale = 4;
  static restingScale = 1.2; // the most that it chooses by itself

  #element;
  #svg;
  #whole;
  #x = 0; // the point of the picture that is in the middle
  #y = 0;
  #scale = 1;

  // onClick gets the element under a press that was no drag.
  constructor(element, onClick = () => {}) {
    this.#element = element;
    element.addEventListener("pointerdown", (press) => this.#drag(press, onClick));
    element.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
    element.addEventListener("keydown", (event) => this.#key(event));
    element.querySelector("[data-zoom=in]").onclick = () => this.#zoom(Viewer.step);
    element.querySelector("[data-zoom=out]").onclick = () => this.#zoom(1 / Viewer.step);
    element.querySelector("[data-zoom=fit]").onclick = () => this.fit();
    new ResizeObserver(() => this.#svg && this.#draw()).observe(element);
  }

  show(svg) {
    this.#svg?.remove();
    this.#element.append(svg);
    this.#svg = svg;
    this.#whole = new DOMRect(0, 0, svg.getAttribute("width"), svg.getAttribute("height"));
    this.fit();
  }

  fit() {
    this.#centre(this.#whole, this.#fitting(this.#whole));
  }

  // reveal brings parts of the picture into sight. If they would be too small to read, it settles for the first.
  reveal(parts, readable) {
    const all = this.#bounds(parts);
    if (this.#scale >= readable && this.#inSight(all)) return;
    if (this.#fitting(this.#whole) >= readable) this.fit();
    else if (this.#fitting(all) >= readable) this.#centre(all, Math.min(1, this.#fitting(all)));
    else this.#centre(this.#bounds(parts.slice(0, 1)), readable);
  }

  #bounds(parts) {
    const inverse = this.#svg.getScreenCTM().inverse();
    const boxes = parts.map((part) => part.getBoundingClientRect());
    const corner = (pick, x, y) => new DOMPoint(pick(...boxes.map((b) => b[x])), pick(...boxes.map((b) => b[y]))).matrixTransform(inverse);
    const [from, to] = [corner(Math.min, "left", "top"), corner(Math.max, "right", "bottom")];
    return new DOMRect(from.x, from.y, to.x - from.x, to.y - from.y);
  }

  #inSight(box) {
    const { x, y, width, height } = this.#svg.viewBox.baseVal;
    return box.left >= x && box.top >= y && box.right <= x + width && box.bottom <= y + height;
  }

  #fitting(box) {
    const margin = 16;
    const { clientWidth, clientHeight } = this.#element;
    return Math.min(Viewer.restingScale, clientWidth / (box.width + margin), clientHeight / (box.height + margin));
  }

  // centre puts the box as near the middle as it can without showing what lies beyond the picture.
  #centre(box, scale) {
    const within = (middle, seen, whole) => (seen > whole ? whole / 2 : Math.max(seen / 2, Math.min(whole - seen / 2, middle)));
    this.#x = within(box.x + box.width / 2, this.#element.clientWidth / scale, this.#whole.width);
    this.#y = within(box.y + box.height / 2, this.#element.clientHeight / scale, this.#whole.height);
    this.#scale = scale;
    this.#draw();
  }

  #draw() {
    const [width, height] = [this.#element.clientWidth / this.#scale, this.#element.clientHeight / this.#scale];
    this.#svg.setAttribute("viewBox", [this.#x - width / 2, this.#y - height / 2, width, height].join(" "));
  }

  // pan moves the picture by so many pixels.
  #pan(dx, dy) {
    this.#x -= dx / this.#scale;
    this.#y -= dy / this.#scale;
    this.#draw();
  }

  // zoom keeps in place the point that is so many pixels from the middle.
  #zoom(factor, dx = 0, dy = 0) {
    this.#pan(-dx, -dy);
    this.#scale = Math.max(this.#fitting(this.#whole) / 2, Math.min(Viewer.mostScale, this.#scale * factor));
    this.#pan(dx, dy);
  }

  #wheel(event) {
    event.preventDefault();
    const box = this.#element.getBoundingClientRect();
    const notches = event.deltaY / (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 120 : 3);
    this.#zoom(Viewer.step ** -notches, event.clientX - box.x - box.width / 2, event.clientY - box.y - box.height / 2);
  }

  #key(event) {
    const stride = 60;
    const action = {
      ArrowLeft: () => this.#pan(stride, 0),
      ArrowRight: () => this.#pan(-stride, 0),
      ArrowUp: () => this.#pan(0, stride),
      ArrowDown: () => this.#pan(0, -stride),
      "+": () => this.#zoom(Viewer.step),
      "-": () => this.#zoom(1 / Viewer.step),
      0: () => this.fit(),
    }[event.key];
    if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    action();
  }

  #drag(press, onClick) {
    if (press.button !== 0 || !press.isPrimary || press.target.closest("button")) return;
    const slack = 4;
    const classes = this.#element.classList;
    const pressed = new AbortController();
    const listen = (name, handle) => addEventListener(name, (event) => event.isPrimary && handle(event), { signal: pressed.signal });
    const end = () => {
      classes.remove("dragged");
      pressed.abort();
    };
    let last = press;
    listen("pointermove", (move) => {
      const [dx, dy] = [move.clientX - last.clientX, move.clientY - last.clientY];
      if (last === press && Math.hypot(dx, dy) < slack) return;
      classes.add("dragged");
      this.#pan(dx, dy);
      last = move;
    });
    listen("pointerup", () => {
      end();
      if (last === press) onClick(press.target);
    });
    listen("pointercancel", end);
  }
}

for (const element of document.querySelectorAll("#tokens .viewer")) {
  new Viewer(element).show(element.querySelector("svg"));
}
