/**
 * Pyodide compiles two small modules that use WebAssembly's garbage collection, and on iOS 18 those
 * can crash the tab (WebKit bug 293113). Where they do not compile, it uses JavaScript in their
 * place. A worker cannot tell an iPad from a Mac, so they are refused in every WebKit.
 */

export const IS_WEBKIT = /^(?!.*Chrome\/).*AppleWebKit\//.test(navigator.userAgent);

const EXPORTS = ["Jsv_GetError_import", "trampoline_call"]; // One from each of the two.
const LARGEST = 2000; // In bytes. Both are far smaller.

/** @type {Set<string>} A test reads this, to notice a Pyodide whose modules have changed. */
export const refused = new Set();

/** @param {AllowSharedBufferSource} bytes */
function check(bytes) {
  const text = bytes.byteLength < LARGEST ? new TextDecoder().decode(bytes) : "";
  const name = EXPORTS.find((each) => text.includes(each));
  if (!name) return;
  refused.add(name);
  throw new WebAssembly.CompileError(`${name} is not safe in WebKit.`);
}

/** Call this before importing Pyodide. */
export function avoidWebKitCrash() {
  if (!IS_WEBKIT) return;
  const { compile, Module } = WebAssembly;
  WebAssembly.compile = async (bytes) => {
    check(bytes);
    return compile(bytes);
  };
  WebAssembly.Module = new Proxy(Module, {
    construct(_, [bytes]) {
      check(bytes);
      return new Module(bytes);
    },
  });
}
