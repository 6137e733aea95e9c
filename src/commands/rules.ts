import { rulesMessage } from '../views/reference.ts';
import { command } from './command.ts';
import { rulesInForce } from './desk.ts';
import { editionOption, flagOption } from './options/common.ts';
import { oneOf } from './options/kinds.ts';

const topicOption = oneOf('topic', ({ desk }) => desk.edition.topics(rulesInForce(desk)).map(({ title }) => title));

export const rules = command({
  path: 'rules',
  summary: 'Look up a table or a ruling',
  options: () => ({ topic: topicOption, edition: editionOption, public: flagOption }),
  aside: true,
  run(desk, options) {
    const message = rulesMessage(desk.edition, rulesInForce(desk), options.topic);
    return { response: { message, private: !options.public } };
  },
});
