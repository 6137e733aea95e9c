import { expect, it } from 'vitest';
import { sentencesOf, sentenceText } from '../../../src/views/story/grammar.ts';
import { clause, itSuffers, keepsControl } from '../../../src/views/wording/story/beats.ts';

const VAN = 1;
const told = (...beats) => sentencesOf(beats).map(sentenceText).join(' ');
const hit = clause('Sam', 'hits Van', { strikes: VAN });
const dented = clause('Van', 'takes 8 boxes', { suffers: itSuffers(VAN, '8 boxes') });
const hurt = (name, harm) =>
  clause(name, harm ? `takes ${harm}` : 'is unhurt', {
    suffers: { who: 2, briefly: harm, pronoun: 'they' },
    harmless: !harm,
  });

it('tells what a blow came to in the sentence of the blow', () => {
  expect(told(hit, dented, clause('Van', 'is limping'), keepsControl('Van'))).toBe(
    'Sam hits Van: 8 boxes, and it is limping but keeps control.',
  );
});

it('keeps what befalls the attacker out of that sentence, even if it is rolled first', () => {
  const ram = clause('Truck', 'rams Van', { strikes: VAN });
  expect(told(ram, clause('Truck', 'takes 2 boxes', { suffers: itSuffers(3, '2 boxes') }), dented)).toBe(
    'Truck rams Van: 8 boxes. Truck takes 2 boxes.',
  );
});

it.each([
  ['closes to Short range', 'close to Short range'],
  ['misses Van', 'miss Van'],
  ['only grazes Van', 'only graze Van'],
  ['crashes', 'crash'],
  ['tries again', 'try again'],
  ['dies', 'die'],
  ['is down', 'are down'],
  ['cannot mend 2 boxes', 'cannot mend 2 boxes'],
])('says once of two subjects: %s', (one, both) => {
  expect(told(clause('A', one), clause('B', one))).toBe(`A and B ${both}.`);
});

it('never calls someone unhurt whom another blow has hurt', () => {
  expect(told(hurt('Kit'), hurt('Kit', '3 Stun'), hurt('Pat'), hurt('Pat'))).toBe('Kit takes 3 Stun. Pat is unhurt.');
});

it('tells both of two wounds that are alike', () => {
  expect(told(hurt('Kit', '3 Stun'), hurt('Kit', '3 Stun'))).toBe('Kit takes 3 Stun and then 3 Stun.');
});
