// A tap is over only when the browser has answered what it asked, so `hand.settle` waits for that.
// Answers are made late on purpose: a check that does not wait should fail on any machine.
{
  const LATE_MS = 60;
  const ASKED = [
    [MediaDevices.prototype, "getUserMedia"],
    [Clipboard.prototype, "writeText"],
    [WakeLock.prototype, "request"],
    [WakeLockSentinel.prototype, "release"],
    [StorageManager.prototype, "persist"],
    [Response.prototype, "text"],
    [self, "fetch"],
  ];
  let asked = 0;
  const awaited = new Set();

  for (const [owner, name] of ASKED) {
    const ask = owner[name];
    owner[name] = function (...wish) {
      const answer = ask.apply(this, wish).finally(() => new Promise((done) => setTimeout(done, LATE_MS)));
      asked++;
      awaited.add(answer);
      return answer.finally(() => awaited.delete(answer));
    };
  }

  addEventListener("tableside:idle", () => asked++, true); // Python is at work between taps

  const { settle } = hand;
  hand.settle = async () => {
    for (;;) {
      const [before, wasQuiet] = [asked, !awaited.size];
      const crash = await settle();
      if (wasQuiet && asked === before) return crash;
      await Promise.allSettled(awaited);
    }
  };
}
