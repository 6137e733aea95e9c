import { timingSafeEqual } from 'node:crypto';
import type { IncomingMessage } from 'node:http';

/** The page may load and reach only its own server. The Discord look sets styles inline. */
export const SAFE_HEADERS = {
  'content-security-policy':
    "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
  'cross-origin-resource-policy': 'same-origin',
  'referrer-policy': 'same-origin',
  'x-content-type-options': 'nosniff',
  'cache-control': 'no-store',
};

/**
 * Why a request is turned away, if it is. Any site that is open in the browser can send requests to a loopback
 * port, and can point a name of its own at it. The token leads every path, since a cookie would go to other ports too.
 */
export function objection(
  { method, url = '', headers }: IncomingMessage,
  port: number,
  token: string,
): string | undefined {
  const { host = '', origin } = headers;
  if (![`127.0.0.1:${port}`, `localhost:${port}`].includes(host))
    return 'The practice table answers only at 127.0.0.1.';
  if (origin === undefined ? method !== 'GET' : origin !== `http://${host}`) {
    return 'The practice table takes input only from its own page.';
  }
  const [given, wanted] = [Buffer.from(url.split(/[/?]/)[1] ?? ''), Buffer.from(token)];
  if (given.length !== wanted.length || !timingSafeEqual(given, wanted)) {
    return 'Open the whole link that the practice table printed when it started.';
  }
  return undefined;
}
