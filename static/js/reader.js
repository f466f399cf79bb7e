// Finds the QR code in a picture, in a worker that is loaded on first use.
import { script } from "./elements.js";

/** @type {Worker | undefined} */
let worker;
/** @type {Promise<unknown>} The worker and the canvas serve one picture at a time. */
let queue = Promise.resolve();
/** @type {HTMLCanvasElement | undefined} */
let canvas;

/** @param {ImageData} data @returns {Promise<string>} */
const ask = (data) =>
  new Promise((found, failed) => {
    worker ??= new Worker(new URL("reader.js", script.src));
    worker.onmessage = (event) => found(event.data.data ?? "");
    worker.onerror = (event) => {
      event.preventDefault();
      if (event.message) return found(""); // it loaded, and tripped over this picture
      worker = undefined;
      failed(new Error("The reader did not load."));
    };
    worker.postMessage({ type: "decode", data }, [data.data.buffer]);
  });

/**
 * What the code in the middle of `source` says, or "".
 * @param {CanvasImageSource} source
 * @param {{ width: number, height: number }} whole Its size.
 * @param {{ width: number, height: number }} middle The part to search.
 * @param {number} most Pixels a side. Shrinking averages out noise, which blinds the reader.
 */
export function read(source, whole, middle, most) {
  const reading = queue.then(() => {
    const scale = Math.min(1, most / Math.max(middle.width, middle.height));
    const [width, height] = [middle.width, middle.height].map((side) => Math.ceil(side * scale));
    canvas = Object.assign(canvas ?? document.createElement("canvas"), { width, height });
    const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true }));
    Object.assign(pen, { fillStyle: "#fff", imageSmoothingQuality: "high" }).fillRect(0, 0, width, height);
    const [left, top] = [(whole.width - middle.width) / 2, (whole.height - middle.height) / 2];
    pen.drawImage(source, left, top, middle.width, middle.height, 0, 0, width, height);
    return ask(pen.getImageData(0, 0, width, height));
  });
  queue = reading.catch(() => {});
  return reading;
}
