import { refused } from '../../rules/refusal.ts';
import type { Saved } from '../../rules/saved.ts';
import { savedList, savedMessage } from '../../views/saved.ts';
import { type Command, command } from '../core/command.ts';
import { privately } from '../core/request.ts';
import { editionOption } from '../options/common.ts';
import { find, NONE_SAVED, ofKind, ownDriverOption, ownVehicleOption } from './lookup.ts';

/** `list` and `show` are the same for drivers and for vehicles. */
export function listCommands(group: string, kind: Saved['kind'], title: string): Command[] {
  const nameOption = kind === 'driver' ? ownDriverOption : ownVehicleOption;
  return [
    command({
      path: `${group} list`,
      summary: `List your saved ${kind}s`,
      options: () => ({ edition: editionOption }),
      unqueued: true,
      async run({ store, request }, { edition }) {
        const things = ofKind(await store.garage.all(request), kind, edition);
        return things.length > 0 ? privately(savedList(title, things)) : NONE_SAVED[kind];
      },
    }),
    command({
      path: `${group} show`,
      summary: `Show a saved ${kind}`,
      options: () => ({ name: nameOption, edition: editionOption }),
      unqueued: true,
      async run(context, { name, edition }) {
        const one = find(context, kind, ofKind(await context.store.garage.all(context.request), kind, edition), name);
        return refused(one) ? one : privately(savedMessage('', [one]));
      },
    }),
  ];
}
