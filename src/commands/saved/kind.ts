/** Asks what kind of vehicle one is, where its sheet does not show. */
import { type Result, refuse, refused } from '../../rules/refusal.ts';
import { isOfUnknownKind, type SavedVehicle } from '../../rules/saved.ts';
import { capital, list } from '../../rules/words.ts';
import { kindsIn, typeOf } from '../../sheets/kinds.ts';
import { type Control, controlId } from '../../views/controls.ts';
import { MOST, type Row, selectRow } from '../../views/message.ts';
import { savedMessage } from '../../views/saved.ts';
import { clip } from '../../views/text.ts';
import { type Deps, privately, type Reply, type Request } from '../core/request.ts';
import { ofKind, wordsFor } from './lookup.ts';

/** The first word that an imported vehicle is known as is its model. */
const isTwin = (one: SavedVehicle, other: SavedVehicle): boolean =>
  one.edition === other.edition && one.knownAs[0] === other.knownAs[0];

/** One select for each model. Where there are more than a message holds, the answer to one brings the next. */
export function kindSelects(vehicles: readonly SavedVehicle[]): Row[] {
  const unknown = vehicles.filter(isOfUnknownKind);
  const models = unknown.filter((one) => unknown.find((other) => isTwin(one, other)) === one);
  return models.slice(0, MOST.rows).flatMap(({ id, name, edition }) => {
    const options = kindsIn(edition).map((kind) => ({ label: capital(kind), value: kind }));
    return selectRow(clip(`What kind is ${name}?`, MOST.optionText), controlId({ id, epoch: 0 }, 'kind'), options);
  });
}

/** Picking again mends a wrong pick. */
export async function chooseKind(
  { store }: Deps,
  request: Request,
  control: Control,
  value: string,
): Promise<Result<Reply>> {
  const chosen = await store.garage.change(request, (saved) => {
    const garage = ofKind(saved, 'vehicle', undefined);
    const asked = garage.find(({ id }) => id === control.chaseId);
    const kind = asked && kindsIn(asked.edition).find((one) => one === value);
    if (!asked || !kind) return refuse('That vehicle is no longer in your garage. See /garage list.');
    const { type, knownAs } = typeOf(kind, asked.edition);
    const ofKinds = kindsIn(asked.edition).flatMap((one) => typeOf(one, asked.edition).knownAs);
    const meant = garage.filter((one) => isTwin(one, asked) && one.source && one.values.type === asked.values.type);
    const put = meant.map((one) => ({
      ...one,
      values: { ...one.values, type },
      knownAs: wordsFor([...one.knownAs.filter((word) => !ofKinds.includes(word)), ...knownAs]),
    }));
    return { put, kind, others: garage.filter((one) => !meant.includes(one)) };
  });
  if (refused(chosen)) return chosen;
  const { put, kind, others } = chosen;
  const names = put.length > MOST.rows ? `${put.length} vehicles` : list(put.map(({ name }) => name));
  return privately({ ...savedMessage(`${names}: ${kind}.`, put.slice(0, 1)), components: kindSelects(others) });
}
