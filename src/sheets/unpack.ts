import { LIMITS } from '../rules/limits.ts';
import { type Result, refuse } from '../rules/refusal.ts';

// The package offers its sources as its types, and they fail our compiler settings. A variable keeps them out.
const LZMA = 'lzma1';
const { decompress }: { decompress(packed: Uint8Array): Uint8Array } = await import(LZMA);

const MOST_BYTES = LIMITS.unpackedMiB * 2 ** 20;
const HEADER = { properties: 0x5d, dictionary: 1, size: 5, length: 13 };
const UNKNOWN_SIZE = 2n ** 64n - 1n;

const TOO_LARGE = refuse(
  `That file unpacks to more than ${LIMITS.unpackedMiB} MiB, the most for a character. Save it without its portraits and try again.`,
);
const DAMAGED = refuse('That file is cut short or damaged: it cannot be unpacked. Save it again and attach that.');

export function isPacked(bytes: Uint8Array): boolean {
  return bytes[0] === HEADER.properties;
}

/**
 * The decoder does not notice the end of its input, and can make up any amount beyond it. What it has made up changes
 * with the bytes that follow.
 */
function isMadeUp(bytes: Uint8Array, unpacked: Uint8Array): boolean {
  return Buffer.compare(unpacked, decompress(Buffer.concat([bytes, Buffer.alloc(HEADER.length, 0x55)]))) !== 0;
}

/** Unpacks LZMA. The decoder takes its bounds from the header, so ours are written there. */
export function unpack(packed: Uint8Array): Result<Uint8Array> {
  if (packed.length <= HEADER.length) return DAMAGED;
  const bytes = new Uint8Array(packed);
  const header = new DataView(bytes.buffer);
  const stated = header.getBigUint64(HEADER.size, true);
  if (stated === UNKNOWN_SIZE) header.setBigUint64(HEADER.size, BigInt(MOST_BYTES + 1), true);
  else if (stated > MOST_BYTES) return TOO_LARGE;
  header.setUint32(HEADER.dictionary, Math.min(header.getUint32(HEADER.dictionary, true), MOST_BYTES), true);
  try {
    const unpacked = decompress(bytes);
    if (unpacked.length <= MOST_BYTES) return unpacked;
    return isMadeUp(bytes, unpacked) ? DAMAGED : TOO_LARGE;
  } catch {
    return DAMAGED;
  }
}
