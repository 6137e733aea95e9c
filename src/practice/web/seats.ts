export const SEATS = ['GM', 'Alice', 'Bob', 'Carol', 'Dave'] as const;
export type Seat = (typeof SEATS)[number];

/** Who is who in the ready game. The first drives. */
export const TEAM = [
  { seat: 'Alice', role: 'rigger' },
  { seat: 'Bob', role: 'street samurai' },
  { seat: 'Carol', role: 'mage' },
  { seat: 'Dave', role: 'decker' },
] as const satisfies readonly { seat: Seat; role: string }[];

/** The editions that it can be played in, with the usual one first. */
export const TEAM_EDITIONS = ['sr3', 'sr5', 'sr2'] as const;
