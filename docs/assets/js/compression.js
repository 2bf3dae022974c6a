/** Bytes as short text for a link or a chat: deflated, with a checksum, in URL-safe base64. */

/**
 * @param {Uint8Array<ArrayBuffer>} bytes
 * @param {CompressionStream | DecompressionStream} transform
 */
function through(bytes, transform) {
  const stream = /** @type {ReadableStream<Uint8Array<ArrayBuffer>>} */ (new Response(bytes).body);
  return stream.pipeThrough(transform);
}

/** @param {Uint8Array<ArrayBuffer>} bytes */
export async function compressed(bytes) {
  const deflated = await new Response(
    through(bytes, new CompressionStream("deflate")),
  ).arrayBuffer();
  const binary = Array.from(new Uint8Array(deflated), (byte) => String.fromCharCode(byte)).join("");
  return btoa(binary).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/**
 * @param {string} text
 * @param {number} most In bytes.
 * @returns {Promise<Uint8Array | null>} Null as soon as there is too much.
 * @throws Unless `compressed` wrote the text.
 */
export async function decompressed(text, most) {
  const binary = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
  const deflated = Uint8Array.from(binary, (char) => char.charCodeAt(0));
  const reader = through(deflated, new DecompressionStream("deflate")).getReader();
  // Memory that is never written to costs nothing.
  const all = new Uint8Array(most);
  for (let size = 0; ; ) {
    const { value } = await reader.read();
    if (!value) return all.subarray(0, size);
    if (size + value.length > most) {
      reader.cancel().catch(() => {});
      return null;
    }
    all.set(value, size);
    size += value.length;
  }
}
