/** The package offers its sources as its types, and they do not compile under our settings. */
declare module 'lzma1' {
  export function decompress(data: Uint8Array): Uint8Array;
}
