// Safari on an iPad calls itself a Mac, and only its touch points give it away.
Object.defineProperties(navigator, { platform: { value: "MacIntel" }, maxTouchPoints: { value: 5 } });
