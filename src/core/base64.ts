/** Encodes the bytes of `view`, in the machine's byte order. */
export function encodeBase64(view: ArrayBufferView): string {
  return Buffer.from(view.buffer, view.byteOffset, view.byteLength).toString('base64');
}

/**
 * Decodes `texts` and concatenates their bytes. The result is a copy, because a `Buffer` may start at an offset that is
 * not aligned for a typed array.
 */
export function decodeBase64(...texts: string[]): ArrayBuffer {
  const bytes = Buffer.concat(texts.map((text) => Buffer.from(text, 'base64')));
  return new Uint8Array(bytes).buffer;
}
