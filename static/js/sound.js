// Dice and chimes, synthesised: there is no file to download.
const CHIMES = { roll: [], twenty: [523, 659, 784, 1047], spared: [196, 294, 392, 494, 587] }; // Hz
const BOUNCES = [0, 0.13, 0.23, 0.3, 0.35]; // s

/** @type {AudioContext | undefined} */
let context;

/** A note that dies away. A very short one is a knock.
 * @param {AudioContext} audio @param {number} frequency @param {number} delay @param {number} length @param {number} volume */
function strike(audio, frequency, delay, length, volume) {
  const start = audio.currentTime + delay;
  const [note, fade] = [new OscillatorNode(audio, { type: "triangle", frequency }), new GainNode(audio)];
  fade.gain.setValueAtTime(volume, start);
  fade.gain.exponentialRampToValueAtTime(0.001, start + length);
  note.connect(fade).connect(audio.destination);
  note.start(start);
  note.stop(start + length);
}

/** @param {keyof typeof CHIMES} event @param {number} dice */
export function play(event, dice) {
  const audio = (context ??= new AudioContext());
  audio.resume().catch(() => {}); // a device with no speaker stays silent
  const clattering = event === "spared" ? 0 : Math.min(Math.max(dice, 1), 4);
  for (let die = 0; die < clattering; die++) {
    for (const [bounce, at] of BOUNCES.entries()) {
      const [delay, volume] = [at + Math.random() * 0.05, 0.22 / (bounce + 1)];
      strike(audio, 1500 + Math.random() * 1300, delay, 0.025, volume);
      strike(audio, 260 + Math.random() * 120, delay, 0.05, volume);
    }
  }
  CHIMES[event].forEach((frequency, i) => strike(audio, frequency, 0.25 + i * 0.1, 0.9, 0.16));
}
