// Starts the big downloads early, and hands them to Pyodide when it gets round to asking.
import { workers } from "./offline.js";

/**
 * @param {Record<string, number>} sizes Each path's bytes.
 * @param {Promise<unknown>} turn They wait for this.
 * @param {(bytes: number) => void} onProgress Told of each piece that comes over the network.
 * @param {(cause: string) => void} onBroken
 */
export function download(sizes, turn, onProgress, onBroken) {
  const fetchAnew = window.fetch;
  /** @type {Map<string, Promise<Response>>} */
  const started = new Map();
  const cached = workers?.controller;

  /** @param {Response} response @param {string} path */
  async function count(response, path) {
    const reader = bodyOf(response).getReader();
    let arrived = 0;
    for (let part; !(part = await reader.read()).done; arrived += part.value.length) {
      onProgress(part.value.length);
    }
    if (arrived !== sizes[path]) throw new Error("wrong size");
  }

  for (const path of Object.keys(sizes)) {
    const broken = () => onBroken(`${path.split("/").pop()} did not arrive whole`);
    const arriving = turn.then(async () => {
      const response = await fetchAnew(path);
      if (!response.ok) throw new Error(response.statusText);
      if (!cached) count(response.clone(), path).catch(broken);
      return path.endsWith(".packed") ? unpacked(response) : response;
    });
    arriving.catch(broken);
    if (path.endsWith(".wasm")) compileEarly(arriving).catch(broken);
    started.set(new URL(path.replace(/\.packed$/, ""), location.href).href, arriving);
  }
  window.fetch = (address, ...options) => {
    const url = new URL(address instanceof Request ? address.url : address, location.href).href;
    const response = started.get(url) ?? fetchAnew(address, ...options);
    started.delete(url);
    if (!started.size) window.fetch = fetchAnew;
    return response;
  };
}

/** @param {Response} response */
const bodyOf = (response) => response.body ?? new Blob().stream();

/**
 * The browser inflates a whole archive faster than Python inflates its files one by one.
 * @param {Response} response
 */
const unpacked = (response) => new Response(bodyOf(response).pipeThrough(new DecompressionStream("gzip")));

/** @param {Promise<Response>} response */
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
