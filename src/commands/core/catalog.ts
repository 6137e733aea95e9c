import type { Result } from '../../rules/refusal.ts';
import { refuse, refused } from '../../rules/refusal.ts';
import { ACT_COMMANDS } from '../act/act.ts';
import { effect } from '../chase/effect.ts';
import { forecast } from '../chase/forecast.ts';
import { damage, gm } from '../chase/gm.ts';
import { add, remove, reveal } from '../chase/npcs.ts';
import { orders } from '../chase/orders.ts';
import { ride } from '../chase/ride.ts';
import { hazard, leg } from '../chase/road.ts';
import { join, leave } from '../chase/seats.ts';
import { set } from '../chase/set.ts';
import { start } from '../chase/start.ts';
import { log, nudge, status } from '../chase/status.ts';
import { end, next, skip, undo } from '../chase/turns.ts';
import { TEST_COMMANDS } from '../dice-tests.ts';
import { ENCOUNTER_COMMANDS } from '../encounter/encounter.ts';
import { helpCommand } from '../help.ts';
import { rules } from '../rules.ts';
import { DRIVER_COMMANDS } from '../saved/driver.ts';
import { GARAGE_COMMANDS } from '../saved/garage.ts';
import { settings } from '../settings.ts';
import { travel } from '../travel.ts';
import type { Command } from './command.ts';
import type { Context } from './context.ts';
import type { Given, Reply } from './request.ts';

const CHASE = [
  start,
  join,
  ride,
  add,
  next,
  status,
  orders,
  nudge,
  skip,
  reveal,
  set,
  damage,
  effect,
  leg,
  hazard,
  remove,
  undo,
  leave,
  gm,
  forecast,
  log,
  end,
];
const ALL_BUT_HELP: readonly Command[] = [
  ...TEST_COMMANDS,
  travel,
  ...CHASE,
  ...ACT_COMMANDS,
  ...DRIVER_COMMANDS,
  ...GARAGE_COMMANDS,
  ...ENCOUNTER_COMMANDS,
  rules,
  settings,
];

/** Every command, in the order in which it is registered and documented. */
export const COMMANDS: readonly Command[] = [helpCommand(ALL_BUT_HELP), ...ALL_BUT_HELP];

export const COMMAND_BY_PATH: ReadonlyMap<string, Command> = new Map(
  COMMANDS.map((command) => [command.path, command]),
);

/** The context in the edition that is to read this command's options. */
export async function contextFor(command: Command, context: Context, given: Given): Promise<Result<Context>> {
  if (!command.editionFor) return context;
  const edition = await command.editionFor(context, given);
  return refused(edition) ? edition : { ...context, edition };
}

export async function runCommand(channel: Context, path: string, given: Given): Promise<Result<Reply>> {
  const command = COMMAND_BY_PATH.get(path);
  if (!command) return refuse('That command no longer exists. Reload Discord, or see /help.');
  const context = await contextFor(command, channel, given);
  return refused(context) ? context : command.execute(context, given);
}
