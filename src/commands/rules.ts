import type { Edition } from '../rules/engine/edition/edition.ts';
import { rulesFor } from '../rules/engine/edition/rulesets.ts';
import { memoize } from '../rules/memoize.ts';
import { rulesMessage, topicsOf } from '../views/reference.ts';
import { command } from './core/command.ts';
import { rulesInForce } from './core/context.ts';
import { editionOption, flagOption } from './options/common.ts';
import { oneOf } from './options/kinds.ts';

/** The lines of a topic depend on the rules in force, but its title does not. */
const titlesOf = memoize((edition: Edition) => topicsOf(edition, rulesFor(edition)).map(({ title }) => title));
const topicOption = oneOf('topic', (context) => titlesOf(context.edition));

export const rules = command({
  path: 'rules',
  summary: 'Look up a table or a ruling',
  options: () => ({ topic: topicOption, edition: editionOption, public: flagOption }),
  unqueued: true,
  run(context, options) {
    const message = rulesMessage(context.edition, rulesInForce(context), options.topic);
    return { response: { message, private: !options.public } };
  },
});
