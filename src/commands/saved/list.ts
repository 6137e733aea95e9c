import { refused } from '../../rules/refusal.ts';
import type { Saved } from '../../rules/saved.ts';
import { savedList, savedMessage } from '../../views/saved.ts';
import { type Command, command } from '../core/command.ts';
import { privately } from '../core/request.ts';
import { editionOption } from '../options/common.ts';
import { find, NONE_SAVED, ofKind, ownDriverOption, ownVehicleOption } from './lookup.ts';

/** `list` and `show` are the same for drivers and for vehicles. */
export function lookCommands(group: string, kind: Saved['kind'], title: string): Command[] {
  const nameOption = kind === 'driver' ? ownDriverOption : ownVehicleOption;
  return [
    command({
      path: `${group} list`,
      summary: `List your saved ${kind}s`,
      options: () => ({ edition: editionOption }),
      aside: true,
      async run({ store, request }, { edition }) {
        const things = ofKind(await store.garage.all(request), kind, edition);
        return things.length > 0 ? privately(savedList(title, things)) : NONE_SAVED[kind];
      },
    }),
    command({
      path: `${group} show`,
      summary: `Show a saved ${kind}`,
      options: () => ({ name: nameOption, edition: editionOption }),
      aside: true,
      async run(desk, { name, edition }) {
        const one = find(desk, kind, ofKind(await desk.store.garage.all(desk.request), kind, edition), name);
        return refused(one) ? one : privately(savedMessage('', [one]));
      },
    }),
  ];
}
