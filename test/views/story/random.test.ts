/** What holds of every story, over random legal play. */
import { describe, expect, it } from 'vitest';
import { EDITIONS } from '../../../src/rules/editions.ts';
import { project } from '../../../src/rules/engine/chase/events.ts';
import { tellStory } from '../../../src/views/story/tell.ts';
import { Names } from '../../../src/views/wording/names.ts';
import { newGame, randomPlay } from '../../rules/engine/random-play.ts';

const SEEDS = [1, 2, 3, 4, 5, 6];

function storiesOf(edition) {
  return SEEDS.flatMap((seed) =>
    [...randomPlay(newGame(edition, 'chase', seed), seed, 60)].flatMap(({ game, events }) => {
      const told = project(events, { gm: false, hideNpcs: seed % 2 === 0 });
      const { embeds, files } = tellStory(told, Names.of(game.chase));
      return files ? [] : { told, text: embeds.map(({ description }) => description).join('\n') };
    }),
  );
}

/** How the boxes that a resisted blow leaves on a vehicle must read. */
function boxesIn(fact) {
  if (fact.kind === 'classic-damage' && fact.level !== 'none') return `${fact.after} of 10`;
  return fact.kind === 'sr5-damage' ? `${fact.to} of ${fact.length}` : [];
}

describe.each(EDITIONS)('$label', (edition) => {
  const stories = storiesOf(edition);

  it('has a subject in every sentence, and no "1 dice"', () => {
    expect(
      stories.map(({ text }) => text).filter((text) => /^(\*\*)? |\. {2}|undefined|\b1 dice\b/m.test(text)),
    ).toEqual([]);
  });

  it('leaves out no damage to a vehicle', () => {
    const blows = stories.flatMap(({ told, text }) =>
      told
        .flatMap(({ outcome = [] }) => outcome)
        .flatMap(boxesIn)
        .map((boxes) => ({ boxes, text })),
    );
    expect(blows.length).toBeGreaterThan(3);
    for (const { boxes, text } of blows) expect(text).toContain(boxes);
  });

  it('gives the reason of every NPC move', () => {
    const moves = stories.flatMap(({ told, text }) =>
      told.filter(({ kind }) => kind === 'move').map(({ reason }) => ({ reason, text })),
    );
    expect(moves.length).toBeGreaterThan(5);
    for (const { reason, text } of moves) expect(text).toContain(`(${reason})`);
  });
});
