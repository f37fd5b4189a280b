/** Where the travel edition's files are, and getting them. */

export const RELEASE = new URL("../../../", import.meta.url);
export const ROOT = new URL("../", RELEASE);

/**
 * One of the builder's `.bin` files, which are gzip whatever the host does.
 * @param {string} path
 * @param {(bytes: number) => void} arrived Called for each part, as it came.
 */
export async function download(path, arrived = () => {}) {
  const { ok, body, status } = await fetch(new URL(`${path}.bin`, RELEASE), {
    cache: "force-cache", // A release's files never change.
  });
  if (!ok || !body) throw new Error(`${path}: ${status}`);
  const counter = new TransformStream({
    transform(part, onward) {
      arrived(part.length);
      onward.enqueue(part);
    },
  });
  return new Response(body.pipeThrough(counter)).blob();
}

/** @param {Blob} file As it was downloaded. */
export function expanded(file, type = "") {
  const stream = file.stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream, { headers: { "content-type": type } });
}
