import { createRequire } from 'node:module';
import { pathToFileURL } from 'node:url';

/** `#package` is named in package.json, so this holds in the sources, in the build and in a bundle. */
const MANIFEST = pathToFileURL(createRequire(import.meta.url).resolve('#package'));

/** A file by its path from the top of the package, such as `dist/sheets/worker.js`. */
export function inPackage(path: string): URL {
  return new URL(path, MANIFEST);
}
