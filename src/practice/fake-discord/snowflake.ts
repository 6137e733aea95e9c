const DISCORD_EPOCH = 1_420_070_400_000;
let last = 0n;

/** A fresh id that carries the present time and sorts after every earlier one. */
export function snowflake(): string {
  const now = BigInt(Date.now() - DISCORD_EPOCH) << 22n;
  last = now > last ? now : last + 1n;
  return String(last);
}

export const timeOf = (id: string): number => Number(BigInt(id) >> 22n) + DISCORD_EPOCH;
