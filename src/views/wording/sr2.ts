import { showCode } from '../../rules/classic/combat/monitor.ts';
import type { ClassicFact } from '../../rules/classic/facts.ts';
import { DECLARED_NAMES } from '../../rules/sr2/data/tables.ts';
import type { Harmless } from '../../rules/sr2/facts.ts';
import type { Sr2 } from '../../rules/sr2/schema.ts';
import { gapName } from '../../rules/sr2/text/board.ts';
import { count } from '../../rules/words.ts';
import type { Wording } from './names.ts';

export const HARMLESS: Record<Harmless, string> = {
  stun: 'vehicles ignore Stun damage',
  armor: 'its Armor stops the shot',
  light: 'a Light weapon cannot harm a vehicle',
};

const LACKS = { driver: 'nobody is able to drive it', engine: 'its engine is dead' };

export const SR2_WORDING: Wording<Exclude<Sr2['fact'], ClassicFact>> = {
  'sr2-declared': ({ bids }, names) =>
    ['Declared', ...bids.map(({ vehicle, declared }) => `${names.of(vehicle)}: ${DECLARED_NAMES[declared]}`)].join(
      '. ',
    ),
  'sr2-gap': ({ rival, before, after }, names) =>
    `Gap to ${names.of(rival)}: ${before} -> ${after} m (${gapName(after)})`,
  'sr2-covered': ({ meters }) => `Covers ${meters} m`,
  'sr2-attacks': ({ allowed }) => `${count(allowed, 'attack')} allowed`,

  'sr2-control-test': ({ kept }) => (kept ? 'Keeps control' : 'Loses control'),
  'sr2-under-control': ({ vehicle }, names) => `${names.of(vehicle)} is under control for this turn`,
  'sr2-last-action': ({ person }, names) =>
    `This is ${names.of(person)}'s last action, and none has gone on control. The turn will end with a Crash Test`,
  'sr2-no-crash': ({ wreck }) => `No crash: ${wreck ? 'the wreck coasts to a stop' : 'keeps control'}`,
  'sr2-crashed': ({ speed, code }) => `Crashes at ${speed} m/turn: impact ${showCode(code)}`,
  'sr2-out': ({ vehicle, lacks }, names) => `${names.of(vehicle)} is out of the chase: ${LACKS[lacks]}`,

  'sr2-ram-missed': ({ target }, names) => `Misses ${names.of(target)}`,
  'sr2-ram-hit': ({ vehicle, target, difference, dealt, taken }, names) =>
    `Hits at a speed difference of ${difference}: ${names.of(target)} faces ${showCode(dealt)}, ${names.of(vehicle)} ${showCode(taken)}`,
  'sr2-ram-contest': ({ loser }, names) =>
    loser === undefined ? 'A tie: nothing happens' : `${names.of(loser)} loses the ram`,
  'sr2-ram-speed': ({ difference }) => `A speed difference of ${difference} is the GM's ruling`,

  'sr2-shot-missed': () => 'Misses',
  'sr2-shot-hit': ({ code }) => `Hits with ${showCode(code)}`,
  'sr2-shot-harmless': ({ why }) => `Hits, to no effect: ${HARMLESS[why]}`,

  'sr2-escape': ({ away }) => (away ? 'Gets away' : 'The pursuit hangs on'),
  'sr2-contact': ({ vehicle, target, kept }, names) =>
    kept ? 'Keeps contact' : `${names.of(vehicle)} has lost ${names.of(target)}`,
  'sr2-yet-to-act': ({ person }, names) =>
    `${names.of(person)} has yet to act, and the Escape Test comes by itself as the turn ends`,
  'sr2-out-of-sight': ({ vehicle }, names) =>
    `${names.of(vehicle)} is out of sight, and needs no gap for its next Escape Test`,
};
