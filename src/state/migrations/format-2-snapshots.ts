/** A chase of format 1, as format 2 stores it. Only the keys that change are spelt out. */

interface OldSeat {
  id: number;
  name: string;
}

interface OldVehicle extends OldSeat {
  side: string;
  status: string;
  owner?: number;
}

export interface OldChase {
  edition: string;
  rules: Record<string, string>;
  gms: string[];
  lastId: number;
  vehicles: OldVehicle[];
  people: (OldSeat & { user?: string; vehicle: number; autopilot: boolean })[];
  reserve: object[];
  outcome?: { kind: string; text: string; turn: number };
}

/** What the log and the earlier snapshots of a chase tell of its people. */
export interface History {
  /** Each user's display names, oldest first. */
  names: Map<string, Set<string>>;
  /** Who gave the input by which a seat left, by the seat's name. */
  leavers: Map<string, string>;
  /** The player of each person so far. Format 1 forgot them when they left. */
  owners: Map<number, string>;
}

/** The rules that have become ruleset keys since, with the values that say how format 1 played them. */
const RULES_THEN: Readonly<Record<string, Record<string, string>>> = {
  sr2: { 'crash-occupants': 'vehicle' },
};

function convertOutcome({ outcome, vehicles }: OldChase): object | undefined {
  if (!outcome) return undefined;
  const { kind, text, turn } = outcome;
  const quarry = vehicles.filter(({ side }) => side === 'fleeing');
  const principals = quarry.some(({ owner }) => owner === undefined)
    ? quarry.filter(({ owner }) => owner === undefined)
    : quarry;
  const about: Record<string, OldVehicle[]> = {
    caught: principals,
    escaped: principals.filter(({ status }) => status === 'in' || status === 'escaped'),
    won: vehicles.filter(({ name }) => text === `${name} wins the race.`),
    draw: vehicles.filter(({ name }) => [', ', ' and ', '.'].some((end) => text.includes(` ${name}${end}`))),
  };
  const shaken = text.endsWith(': no pursuer is left.') ? 'pursuing' : undefined;
  const beaten = kind === 'caught' ? 'fleeing' : shaken;
  return { kind, turn, vehicles: about[kind]?.map(({ id }) => id) ?? [], beaten, fates: [] };
}

/** Call it for a chase's snapshots from the oldest to the newest. */
export function convertSnapshot(chase: OldChase, { names, leavers, owners }: History): object {
  const ownerOf = ({ id, name, user, vehicle }: OldChase['people'][number]): string | undefined => {
    const gaveUp = chase.vehicles.some((one) => one.id === vehicle && one.status === 'gave up');
    const leaver = gaveUp ? leavers.get(name) : undefined;
    // A GM can also make someone else leave.
    const owner = user ?? owners.get(id) ?? (leaver && !chase.gms.includes(leaver) ? leaver : undefined);
    if (owner) owners.set(id, owner);
    return owner;
  };
  const people = chase.people.map((person) => ({ ...person, broughtBy: ownerOf(person) }));
  // The first person of a vehicle is the one who joined with it.
  const vehicles = chase.vehicles.map((one) => ({
    ...one,
    broughtBy: people.find(({ vehicle }) => vehicle === one.id)?.broughtBy,
  }));
  // Where a seat goes by one of its player's names, that name is kept, so that the seat follows their next one.
  const members = [...names].map(([user, known]) => {
    const seat = people.find(({ broughtBy, name }) => broughtBy === user && known.has(name));
    return [user, seat?.name ?? [...known].at(-1)];
  });
  return {
    ...chase,
    rules: { ...RULES_THEN[chase.edition], ...chase.rules },
    members: Object.fromEntries(members),
    gone: [],
    effects: [],
    vehicles,
    people,
    // Ids below zero are free in every snapshot, so the ids that buttons carry stay as they are.
    reserve: chase.reserve.map((entry, index) => ({ ...entry, id: -1 - index })),
    outcome: convertOutcome(chase),
  };
}
