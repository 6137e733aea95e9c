// Named by a variable, as in src/sheets/unpack.ts, since the benchmark type-checks this file.
const LZMA = 'lzma1';
const { compress }: { compress(data: Uint8Array, mode: number): Uint8Array } = await import(LZMA);

/** As a `.chum5lz` is laid out: the size is left unknown, and an end marker closes the stream. */
export function packed(content: string | Uint8Array): Uint8Array {
  return compress(Buffer.from(content), 1).fill(0xff, 5, 13);
}

/** A file of a few kilobytes that unpacks to 33 MiB of spaces. */
export function bomb(): Uint8Array {
  return packed(Buffer.alloc(33 * 2 ** 20, ' '));
}
