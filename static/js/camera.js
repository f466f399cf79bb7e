// <qr-camera> is the viewfinder of ui/screens/imports/scanner.py, and tells Python what it reads.
// It holds the camera only while it is on the page and the page is in view.
import { read } from "./reader.js";

const REST_MS = 50;
// The reader is fussy about scale, so these take turns until one works.
const CAMERA_SIDES = [620, 480, 620, 900];
const PICTURE_SIDES = [1200, 800, 500, 2000, 1000, 1600, 3000];
/** @type {Record<string, string>} By the name of the error. Any other means that it is busy. */
const TROUBLE = {
  NotAllowedError: "refused",
  SecurityError: "refused",
  NotFoundError: "missing",
  NotSupportedError: "missing",
  OverconstrainedError: "missing",
};

/** @param {MediaStream | undefined} stream */
const release = (stream) => stream?.getTracks().forEach((track) => track.stop());

class Camera extends HTMLElement {
  static observedAttributes = ["data-facing", "data-tries", "data-round"];
  video = Object.assign(document.createElement("video"), { muted: true, playsInline: true });
  /** @type {MediaStream | undefined} */
  stream;
  /** Goes up at each stop, so that whatever was under way knows to give up. */
  run = 0;
  last = "";

  constructor() {
    super();
    this.video.part.add("video");
    this.video.setAttribute("aria-hidden", "true");
    this.attachShadow({ mode: "open" }).append(this.video);
  }

  /** @param {string} name @param {string | null} was @param {string | null} now */
  attributeChangedCallback(name, was, now) {
    if (was === now) return;
    if (name === "data-round") this.last = "";
    else this.restart();
  }

  connectedCallback() {
    document.addEventListener("visibilitychange", this.restart);
    this.restart();
  }

  disconnectedCallback() {
    document.removeEventListener("visibilitychange", this.restart);
    this.stop();
  }

  stop() {
    release(this.stream);
    [this.stream, this.video.srcObject] = [undefined, null];
    return ++this.run;
  }

  restart = async () => {
    const run = this.stop();
    await undefined; // Python is still drawing, and may change more
    if (run !== this.run || !this.isConnected || document.hidden) return;
    const trouble = await this.watch(() => run === this.run);
    if (trouble && run === this.run) this.fail(trouble);
  };

  /** @param {string} trouble */
  fail(trouble) {
    this.stop();
    this.report("scan camera", trouble);
  }

  /**
   * Reads until it is stopped, or else returns what went wrong.
   * @param {() => boolean} wanted
   */
  async watch(wanted) {
    if (!navigator.mediaDevices) return isSecureContext ? "missing" : "insecure";
    try {
      const video = { facingMode: this.dataset.facing, width: 1920, height: 1080 };
      const stream = await navigator.mediaDevices.getUserMedia({ video });
      if (!wanted()) return release(stream); // allowed only after the dialog closed
      const [track] = stream.getVideoTracks();
      this.video.srcObject = this.stream = stream;
      this.video.part.toggle("mirrored", track.getSettings().facingMode === "user");
      track.onended = () => wanted() && this.fail("busy");
      // A muted track is still live, and comes back by itself when the call or the other app ends.
      const show = async () => {
        if (!track.muted) await this.video.play();
        const cameras = (await navigator.mediaDevices.enumerateDevices()).filter(({ kind }) => kind === "videoinput");
        if (wanted()) this.report("scan camera", track.muted ? "muted" : cameras.length > 1 ? "several" : "one");
      };
      track.onmute = track.onunmute = () => show().catch(() => wanted() && this.fail("busy"));
      await show();
    } catch (error) {
      return TROUBLE[/** @type {Error} */ (error).name] ?? "busy";
    }
    return this.keepReading(wanted).catch(() => "broken");
  }

  /** @param {() => boolean} wanted */
  async keepReading(wanted) {
    for (let misses = 0; wanted(); await new Promise((done) => setTimeout(done, REST_MS))) {
      const { videoWidth: width, videoHeight: height } = this.video;
      const side = Math.min(width, height);
      if (!side || "paused" in this.dataset) continue;
      const most = CAMERA_SIDES[misses % CAMERA_SIDES.length];
      const text = await read(this.video, { width, height }, { width: side, height: side }, most);
      if (!text) misses++;
      else if (wanted() && text !== this.last && !("paused" in this.dataset)) this.saw((this.last = text), false);
    }
  }

  /** @param {string} text @param {boolean} inPicture */
  saw(text, inPicture) {
    this.report("scan seen", text, this.dataset.saves, JSON.stringify({ in_picture: inPicture }));
  }

  /** @param {string} field @param {string} value */
  report(field, value, saves = "", data = "") {
    this.dispatchEvent(new CustomEvent("tableside:camera", { detail: { field, value, saves, data } }));
  }
}

/** @param {File} file */
async function codeIn(file) {
  const picture = await createImageBitmap(file).catch(() => undefined);
  if (!picture) return "";
  try {
    for (const most of PICTURE_SIDES) {
      const text = await read(picture, picture, picture, most);
      if (text) return text;
    }
    return "";
  } finally {
    picture.close();
  }
}

/** @param {HTMLInputElement} picker */
export async function readPictures(picker) {
  const [camera, files] = [document.querySelector("qr-camera"), [...(picker.files ?? [])]];
  picker.value = "";
  if (!(camera instanceof Camera)) return;
  try {
    for (const file of files) if (camera.isConnected) camera.saw(await codeIn(file), true);
  } catch {
    camera.fail("broken");
  }
}

customElements.define("qr-camera", Camera);
