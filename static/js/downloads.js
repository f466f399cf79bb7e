// Starts the big downloads at once, and hands them to Pyodide when it gets round to asking.
import { workers } from "./offline.js";

// `sizes` gives each path's bytes. `onProgress` is told of each piece that comes over the network.
export function download(sizes, onProgress, onBroken) {
  const fetchAnew = window.fetch;
  const started = new Map();
  const cached = workers?.controller;

  async function count(response, path) {
    const reader = response.body.getReader();
    let arrived = 0;
    for (let part; !(part = await reader.read()).done; arrived += part.value.length) {
      onProgress(part.value.length);
    }
    if (arrived !== sizes[path]) throw new Error("wrong size");
  }

  for (const path of Object.keys(sizes)) {
    const broken = () => onBroken(`${path.split("/").pop()} did not arrive whole`);
    const arriving = fetchAnew(path).then((response) => {
      if (!response.ok) throw new Error(response.statusText);
      if (!cached) count(response.clone(), path).catch(broken);
      return path.endsWith(".packed") ? unpacked(response) : response;
    });
    arriving.catch(broken);
    if (path.endsWith(".wasm")) compileEarly(arriving).catch(broken);
    started.set(new URL(path.replace(/\.packed$/, ""), location.href).href, arriving);
  }
  window.fetch = (address, ...options) => {
    const url = new URL(address, location.href).href;
    const response = started.get(url) ?? fetchAnew(address, ...options);
    started.delete(url);
    if (!started.size) window.fetch = fetchAnew;
    return response;
  };
}

// The browser inflates a whole archive faster than Python inflates its files one by one.
const unpacked = (response) => new Response(response.body.pipeThrough(new DecompressionStream("gzip")));

function compileEarly(response) {
  const compiled = WebAssembly.compileStreaming(response);
  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = async (_, imports) => {
    WebAssembly.instantiateStreaming = instantiateStreaming;
    const module = await compiled;
    return { module, instance: await WebAssembly.instantiate(module, imports) };
  };
  return compiled;
}
