// Scales a chosen photo down to a small square JPEG, and hands Python its Base64.
const SIDE = 192; // px
const MOST_CHARACTERS = 13400; // 10 kB

/** @param {File} file */
async function scaled(file) {
  const photo = await createImageBitmap(file);
  const canvas = Object.assign(document.createElement("canvas"), { width: SIDE, height: SIDE });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const side = Math.min(photo.width, photo.height);
  pen.fillStyle = "#f3ead8"; // a JPEG would show what is transparent as black
  pen.fillRect(0, 0, SIDE, SIDE);
  pen.imageSmoothingQuality = "high";
  // In a tall picture, the face is usually near the top.
  pen.drawImage(photo, (photo.width - side) / 2, (photo.height - side) / 4, side, side, 0, 0, SIDE, SIDE);
  photo.close();
  for (let tenths = 9; ; tenths--) {
    const [, jpeg] = canvas.toDataURL("image/jpeg", tenths / 10).split(",");
    if (jpeg.length <= MOST_CHARACTERS || !tenths) return jpeg;
  }
}

/** @param {Event} event */
async function choose(event) {
  const picker = event.target;
  if (!(picker instanceof HTMLInputElement && picker.matches("[data-portrait]"))) return;
  event.stopImmediatePropagation(); // Python would read the whole photo
  const [file, field] = [picker.files?.[0], picker.form?.querySelector("[data-saves]")];
  if (!file || !(field instanceof HTMLInputElement)) return;
  field.value = await scaled(file).catch(() => ""); // Python says why nothing came
  picker.value = "";
  field.dispatchEvent(new Event("input", { bubbles: true }));
}

// Added before Python's listener, and so runs first.
addEventListener("input", choose, true);
