export const LIMITS = {
  vehicles: 20,
  people: 40,
  dice: 100,
  nameLength: 64,
  noteLength: 200,
  modifier: 20,
  modifiersPerSeat: 5,
  metersPerTurn: 10_000,
  meters: 1_000_000,
  undoSteps: 50,
} as const;
