import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';

const chunks = readdirSync('dist').flatMap((name) => (name.startsWith('chunk-') ? `dist/${name}` : []));

// With one such character V8 keeps the whole source at two bytes a character, in every thread.
it.each(['dist/discord/bot.js', 'dist/commands/simulation/worker.js', ...chunks])(
  '%s has no character beyond Latin-1, which in a regular expression must be an escape',
  (file) => expect(readFileSync(file, 'utf8').match(/.{0,40}[\u0100-\uffff]/g)).toBeNull(),
);
