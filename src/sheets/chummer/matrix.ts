/** What a character takes into the Matrix: a console, a deck, a living persona or a commlink. */
import type { Values } from '../../rules/engine/chase/model.ts';
import { anyOf, noteOn } from '../decisions.ts';
import { integer, isTrue, type Tree, text, wholeNumber } from '../tree.ts';
import { attributeOf, carriedBy, categoryOf, nameOf } from './items.ts';
import type { Attributes, Reading } from './reading.ts';

/** In the order in which Chummer deals out a deck's array. */
const MATRIX_ATTRIBUTES = ['attack', 'sleaze', 'dataprocessing', 'firewall'] as const;
const PROGRAMS = anyOf('Exploit; Stealth; Decryption; Encryption; Hammer; Mugger; Armor; Shell; Guard; Signal Scrub');

/** The one in use, or else the best. */
function deviceOf(character: Tree, category: string, rating: string): Tree {
  const rank = (one: Tree): number => (isTrue(one, 'active') ? 100 : (integer(one, rating) ?? 0));
  const devices = carriedBy(character).filter((one) => categoryOf(one) === category);
  return devices.sort((a, b) => rank(b) - rank(a))[0];
}

/** A deck that has never been set up has only its array. */
function matrixAttribute(device: Tree, key: (typeof MATRIX_ATTRIBUTES)[number]): number | undefined {
  const dealt = text(device, 'attributearray').split(',')[MATRIX_ATTRIBUTES.indexOf(key)] ?? '';
  return integer(device, key) || wholeNumber(dealt.trim()) || undefined;
}

function defenses(device: Tree): Values {
  return { dataProcessing: matrixAttribute(device, 'dataprocessing'), firewall: matrixAttribute(device, 'firewall') };
}

/** Resonance and the mental attributes stand in for a device's ratings (SR5 p. 250). */
function livingPersona({ character, totalKey }: Reading, attributes: Attributes): Values {
  const { charisma, intuition, logic, willpower } = attributes;
  const deck = attributeOf(character, 'RES', totalKey) || undefined;
  return {
    deck,
    deckAttack: deck && charisma,
    deckSleaze: deck && intuition,
    dataProcessing: logic,
    firewall: willpower,
  };
}

function deckValues({ character, notes }: Reading, deck: Tree): Values {
  const rating = integer(deck, 'devicerating') || undefined;
  if (!rating) notes.push(`The Device Rating of ${nameOf(deck)} could not be read. To hack, set deck.`);
  notes.push(...noteOn('Programs, not counted', carriedBy(character).filter(isProgram).map(nameOf)));
  const [deckAttack, deckSleaze] = [matrixAttribute(deck, 'attack'), matrixAttribute(deck, 'sleaze')];
  return { deck: rating, deckAttack, deckSleaze, ...defenses(deck) };
}

function isProgram(item: Tree): boolean {
  return categoryOf(item).endsWith('Programs') && PROGRAMS.test(nameOf(item));
}

/** A seat has one Data Processing and one Firewall. They are the console's, if there is one, since driving needs them. */
export function matrixValues(reading: Reading, attributes: Attributes): Values {
  const { character, notes } = reading;
  const console = deviceOf(character, 'Rigger Command Consoles', 'dataprocessing');
  const deck = deviceOf(character, 'Cyberdecks', 'devicerating');
  if (!isTrue(character, 'resenabled') && !deck) {
    return defenses(console ?? carriedBy(character).find((one) => isTrue(one, 'active')));
  }
  const hacker = isTrue(character, 'resenabled') ? livingPersona(reading, attributes) : deckValues(reading, deck);
  if (!console) return hacker;
  notes.push(`Hacking uses the Data Processing and Firewall of ${nameOf(console)}.`);
  return { ...hacker, ...defenses(console) };
}
