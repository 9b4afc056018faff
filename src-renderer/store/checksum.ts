const FNV_OFFSET = 0x811c9dc5;
const FNV_PRIME = 0x01000193;

/** FNV-1a over anything that a cache holds, so that a damaged one counts as missing. */
export function checksumOf(value: unknown, start = FNV_OFFSET): number {
  let sum = start;
  if (value instanceof Float64Array) {
    const words = new Int32Array(value.buffer, value.byteOffset, value.length * 2);
    for (let at = 0; at < words.length; at++) sum = Math.imul(sum ^ words[at]!, FNV_PRIME);
  } else if (typeof value === 'object' && value !== null) {
    for (const part of Object.entries(value).flat()) sum = checksumOf(part, sum);
  } else {
    const text = String(value);
    for (let at = 0; at < text.length; at++) sum = Math.imul(sum ^ text.charCodeAt(at), FNV_PRIME);
  }
  return sum;
}
