import { ACT_COMMANDS } from '../act/act.ts';
import { forecast } from '../chase/forecast.ts';
import { damage, gm } from '../chase/gm.ts';
import { add, remove, reveal } from '../chase/npcs.ts';
import { orders } from '../chase/orders.ts';
import { join, leave, ride } from '../chase/seats.ts';
import { set } from '../chase/set.ts';
import { start } from '../chase/start.ts';
import { log, nudge, status } from '../chase/status.ts';
import { end, next, skip, undo } from '../chase/turns.ts';
import { TEST_COMMANDS } from '../dice-tests.ts';
import { helpCommand } from '../help.ts';
import { rules } from '../rules.ts';
import { DRIVER_COMMANDS } from '../saved/driver.ts';
import { GARAGE_COMMANDS } from '../saved/garage.ts';
import { settings } from '../settings.ts';
import { travel } from '../travel.ts';
import type { Command } from './command.ts';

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
  rules,
  settings,
];

/** Every command, in the order in which it is registered and documented. */
export const COMMANDS: readonly Command[] = [helpCommand(ALL_BUT_HELP), ...ALL_BUT_HELP];
