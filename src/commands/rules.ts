import { rulesetName } from '../rules/engine/rulesets.ts';
import { COLORS, MOST } from '../views/message.ts';
import { clip, fitLines, plain } from '../views/text.ts';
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
    const { edition } = desk;
    const inForce = rulesInForce(desk);
    const topics = edition.topics(inForce);
    const index = {
      title: `${edition.label} topics`,
      page: 'Pick one in topic',
      lines: topics.map(({ title }) => title),
    };
    const { title, page, lines } = topics.find((topic) => topic.title === options.topic) ?? index;
    const embed = {
      title: clip(plain(title), MOST.title),
      description: fitLines(lines.map(plain), MOST.description),
      color: COLORS.neutral,
      footer: { text: `${page} · ${edition.label}, ${rulesetName(edition, inForce)}` },
    };
    return { response: { message: { embeds: [embed] }, private: !options.public } };
  },
});
