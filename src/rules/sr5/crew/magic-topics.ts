import { magicTopics } from '../../magic/topics.ts';
import { signed } from '../../words.ts';
import { DICE } from '../data/tables.ts';
import { DRAIN, HIDING_ARMOR, LEAST_DRAIN, MOST_ICE, OBJECT_RESISTANCE, SPELL_PAGE, UNSEEN_SEARCH } from './spells.ts';
import { ACCIDENT } from './spirits.ts';

const drain = (spell: keyof typeof DRAIN): string => `Drain F${DRAIN[spell] === 0 ? '' : signed(DRAIN[spell])}`;

export const MAGIC_TOPICS = magicTopics(
  {
    page: SPELL_PAGE,
    lines: [
      'Roll Spellcasting + Magic, limited by Force (F). Each sustained spell costs 2 dice.',
      `Drain is at least ${LEAST_DRAIN}, less the hits of Willpower + Logic, or a shaman's Charisma. It is Physical if the casting hits exceed Magic.`,
      `Manabolt, Stunbolt: against Willpower. Net hits are boxes. ${drain('Manabolt')}.`,
      `Powerbolt: against ${OBJECT_RESISTANCE} dice. Net hits are boxes. ${drain('Powerbolt')}.`,
      `Lightning Bolt, Flamethrower: as a shot of DV F + net hits and AP -F. ${drain('Flamethrower')}.`,
      `Ice Sheet: a crash test. ${drain('Ice Sheet')}.`,
      `Physical Barrier: its Structure and Armor are the hits. ${drain('Physical Barrier')}.`,
      `Chaos, sustained: against Intuition + Logic, or a drone's ${OBJECT_RESISTANCE} dice. Each net hit costs a die. ${drain('Chaos')}.`,
      `Improved Invisibility, sustained: resisted as Chaos is. Who fails fires blind, at ${DICE.blindFire}. ${drain('Improved Invisibility')}.`,
      'Counterspelling adds its dice against spells, once a turn.',
    ],
    rulings: [
      `From a moving vehicle an attack is at ${DICE.movingVehicle}. Armor ${HIDING_ARMOR} or more hides those inside.`,
      `The threshold on ice is the hits, at most ${MOST_ICE}, less the control rig.`,
      `Invisibility covers a vehicle, and is -${UNSEEN_SEARCH} on the test to keep it in sight.`,
      "Counterspelling needs no tap. It meets the turn's first spell at the magician's vehicle.",
    ],
  },
  {
    page: 'SR5 pp. 300-302, 394-399',
    lines: [
      'Summon: Summoning + Magic, limited by Force (F), against F dice. Each net hit is a service.',
      "Drain is twice the spirit's hits. It is Physical if F exceeds Magic.",
      `Accident: F × 2 against Reaction + Intuition. ${ACCIDENT.critical} net hits are a crash, and fewer a glitch.`,
      'Guard: cancels a glitch or an Accident.',
      'Movement: F × 2 against a threshold of half Body, at least 2.',
      'Concealment: takes F dice off tests to perceive the vehicle.',
    ],
    rulings: [
      `The glitch of an Accident is a crash test at threshold ${ACCIDENT.threshold}.`,
      'Movement gains a friend one range, or costs an enemy one.',
    ],
  },
);
