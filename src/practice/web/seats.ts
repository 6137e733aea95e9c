export const SEATS = ['GM', 'Alice', 'Bob', 'Carol', 'Dave'] as const;
export type Seat = (typeof SEATS)[number];
