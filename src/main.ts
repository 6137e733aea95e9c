#!/usr/bin/env node
// An old Node.js must get as far as the message below. So this file keeps to old syntax, and loads the rest last.
import { nodeProblem } from './host/versions.ts';

const problem = nodeProblem();
if (problem) {
  console.error(problem);
  process.exitCode = 1;
} else {
  import('./host/cli.ts').then(async ({ run }) => {
    process.exitCode = await run();
  });
}
