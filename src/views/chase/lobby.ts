import type { Chase, Values } from '../../rules/engine/chase/model.ts';
import { isDroneEntry } from '../../rules/engine/chase/one-off.ts';
import { showValue } from '../../rules/engine/chase/values.ts';
import type { Edition } from '../../rules/engine/edition/edition.ts';
import type { Scene } from '../../rules/engine/opposition/scene.ts';
import { memoize } from '../../rules/memoize.ts';
import type { SavedDriver } from '../../rules/saved.ts';
import { capital, kebab } from '../../rules/words.ts';
import { type ChaseView, controlId, makeQuery } from '../controls.ts';
import { type Message, selectRow } from '../message.ts';
import { escapeMarkdown } from '../text.ts';
import { listReserve } from './reserve.ts';

/** "handling 4, top-speed 105". */
function listValues(values: Values, keys: readonly string[] = Object.keys(values)): string {
  return keys.flatMap((key) => (values[key] ? `${kebab(key)} ${showValue(values[key])}` : [])).join(', ');
}

/** The stock vehicles that someone can sit in. */
const rides = memoize((edition: Edition) =>
  Object.entries(edition.data.stock).filter(([, values]) => !isDroneEntry(edition, { values })),
);

export interface JoinChoice {
  vehicle?: string | undefined;
  driver?: string | undefined;
}

/** Two selects. Each carries the other's choice, and the second one made takes the seat. What is `saved` is not asked. */
export function joinPanel(view: ChaseView, { vehicle, driver }: JoinChoice, saved: readonly string[]): Message {
  const { edition } = view;
  const vehicles = rides(edition).map(([name, values]) => {
    return {
      label: name,
      value: name,
      description: listValues(values, edition.seatOptions),
      default: name === vehicle,
    };
  });
  const drivers = Object.entries(edition.data.archetypes).map(([name, values]) => {
    return { label: capital(name), value: name, description: listValues(values), default: name === driver };
  });
  const asked = ['vehicle', 'driver'].filter((kind) => !saved.includes(kind));
  return {
    content: `Pick a ${asked.join(' and a ')}, and you are in. For your own numbers, use /chase join.`,
    components: [
      ...selectRow(
        'Vehicle',
        controlId(view, 'seat', 'vehicle', makeQuery({ driver })),
        asked.includes('vehicle') ? vehicles : [],
      ),
      ...selectRow(
        'Driver',
        controlId(view, 'seat', 'driver', makeQuery({ vehicle })),
        asked.includes('driver') ? drivers : [],
      ),
    ],
  };
}

export function addPanel(view: ChaseView, npcs: readonly SavedDriver[]): Message {
  const templates = Object.entries(view.edition.data.templates).map(([key, { name, vehicle }]) => {
    return { label: capital(key), value: key, description: `${name}, ${vehicle}` };
  });
  const saved = npcs.map(({ name, npc }) => ({ label: name, value: name, description: npc?.name }));
  return {
    content: 'Each pick adds one NPC. For numbers of your own, use /chase add.',
    components: [
      ...selectRow('NPC', controlId(view, 'npc'), templates),
      ...selectRow('Saved', controlId(view, 'npc', 'saved'), saved),
    ],
  };
}

/** What the players are told of a scene. */
export function sceneIntro({ about, goal }: Scene): string {
  return [escapeMarkdown(about), goal && `**${escapeMarkdown(goal)}**`].filter(Boolean).join('\n');
}

/** What only its GM is told. */
export function sceneBriefing({ twist }: Scene, chase: Chase, saved = false): Message {
  const { reserve, challenge } = chase;
  const lines = [
    twist && `Only you know: ${twist}`,
    reserve.length > 0 && `In reserve: ${listReserve(chase)}.`,
    !saved &&
      !challenge &&
      'Begin adjusts the NPCs only if this is hopeless or too easy for those who join. See /chase forecast.',
  ];
  return { content: escapeMarkdown(lines.filter(Boolean).join('\n')) };
}
