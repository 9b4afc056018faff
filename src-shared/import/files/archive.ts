import { Unzip, UnzipInflate } from 'fflate';
import { IMPORT_LIMITS, Refusal } from '../findings';

/** A step unpacks to at most a thousand times its size, so the limit holds even when a header lies. */
const STEP = 8192;

export const isZip = (bytes: Uint8Array): boolean => bytes[0] === 0x50 && bytes[1] === 0x4b && bytes[2] === 3;

function joined(parts: readonly Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(parts.reduce((total, part) => total + part.length, 0));
  parts.reduce((offset, part) => (whole.set(part, offset), offset + part.length), 0);
  return whole;
}

function checkUnzipped(bytes: number): void {
  if (bytes > IMPORT_LIMITS.unzippedBytes)
    throw new Refusal(
      `It unzips to more than ${IMPORT_LIMITS.unzippedBytes / 1e6} MB, the most that can be imported.`,
    );
}

/** The name of every member, and the bytes of those that are `wanted`. */
export function unzipped(
  bytes: Uint8Array,
  wanted: RegExp,
): { names: string[]; files: Map<string, Uint8Array> } {
  const names: string[] = [];
  const files = new Map<string, Uint8Array>();
  let size = 0;
  const unzip = new Unzip((file) => {
    names.push(file.name);
    if (!wanted.test(file.name)) return;
    checkUnzipped(size + (file.originalSize ?? 0));
    const parts: Uint8Array[] = [];
    file.ondata = (error, part, final) => {
      if (error) throw error;
      checkUnzipped((size += part.length));
      parts.push(part);
      if (final) files.set(file.name, joined(parts));
    };
    file.start();
  });
  unzip.register(UnzipInflate);
  try {
    for (let at = 0; at < bytes.length; at += STEP)
      unzip.push(bytes.subarray(at, at + STEP), at + STEP >= bytes.length);
  } catch (error) {
    throw error instanceof Refusal
      ? error
      : new Refusal('It is a zip file that is damaged, cut short or locked with a password.');
  }
  return { names, files };
}
