// <qr-frames> cycles through the links that ui/parts/transfer/codes.py gives it, with no redraw by Python.
// What it shows is in a shadow root, which patching leaves alone.
const FRAME_MS = 350; // under three changes a second, which is the safe limit for flashing
const MARGIN = 4; // modules

/** @param {string} link */
function picture(link) {
  const detail = { link, modules: "" };
  dispatchEvent(new CustomEvent("tableside:qr", { detail })); // Python fills it in
  const side = Math.sqrt(detail.modules.length);
  const image = new ImageData(side + 2 * MARGIN, side + 2 * MARGIN);
  image.data.fill(255);
  for (let i = 0; i < side * side; i++) {
    const at = 4 * ((Math.floor(i / side) + MARGIN) * image.width + (i % side) + MARGIN);
    if (detail.modules[i] === "1") image.data.fill(0, at, at + 3);
  }
  return image;
}

class Frames extends HTMLElement {
  static observedAttributes = ["data-links", "data-paused", "data-steps"];
  canvas = Object.assign(document.createElement("canvas"), { width: 1, height: 1 });
  caption = document.createElement("p");
  /** @type {string[]} */
  links = [];
  /** @type {ImageData[]} Each is made when first needed, so that a long code opens promptly. */
  pictures = [];
  index = 0;
  timer = 0;

  constructor() {
    super();
    this.canvas.part.add("code");
    this.canvas.setAttribute("role", "img");
    this.canvas.setAttribute("aria-label", "QR code");
    this.caption.part.add("caption");
    this.attachShadow({ mode: "open" }).append(this.canvas, this.caption);
  }

  /** @param {string} name @param {string | null} was @param {string | null} now */
  attributeChangedCallback(name, was, now) {
    if (was === now) return;
    if (name === "data-links") [this.links, this.pictures, this.index] = [JSON.parse(now ?? "[]"), [], 0];
    if (name === "data-steps" && was !== null) this.index += Number(now) - Number(was);
    this.showAfter(0, 0);
  }

  connectedCallback() {
    this.showAfter(0, 0);
  }

  disconnectedCallback() {
    clearTimeout(this.timer);
  }

  /**
   * Never at once: Python is still drawing when it changes this element.
   * @param {number} wait @param {number} step
   */
  showAfter(wait, step) {
    clearTimeout(this.timer);
    if (this.isConnected) this.timer = setTimeout(() => this.show(step), wait);
  }

  /** @param {number} step */
  show(step) {
    const total = this.links.length;
    const index = (this.index = (((this.index + step) % total) + total) % total);
    const image = (this.pictures[index] ??= picture(this.links[index]));
    this.canvas.width = this.canvas.height = image.width;
    this.canvas.style.setProperty("--pixel-a-module", `${image.width / devicePixelRatio}px`);
    this.canvas.getContext("2d")?.putImageData(image, 0, 0);
    this.caption.textContent = total > 1 ? `Frame ${index + 1} of ${total}` : "";
    if (total > 1 && !("paused" in this.dataset)) this.showAfter(FRAME_MS, 1);
  }
}

customElements.define("qr-frames", Frames);
