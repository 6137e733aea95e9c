import { DEFAULT_EDITION } from '../rules/editions.ts';
import { noteSchema } from '../rules/engine/common/actions.ts';
import { targetOption } from '../rules/engine/edition/define.ts';
import type { Edition } from '../rules/engine/edition/edition.ts';
import { optionsOf, ruleOf } from '../rules/engine/play/action-rules.ts';
import { refused } from '../rules/refusal.ts';
import { attemptOrOdds, showOdds } from './act/attempt.ts';
import { type Command, command } from './core/command.ts';
import { editionOption, showOption } from './options/common.ts';
import { userOption } from './options/kinds.ts';
import { occupantsOption } from './options/occupants.ts';
import { vehicleOption } from './saved/resolve.ts';
import { callForTest } from './tests/call.ts';
import { playOneOff, settingOf } from './tests/setting.ts';

type Test = keyof Edition['tests'];

function testCommand(test: Test): Command {
  const seatOptions = { vehicle: vehicleOption, as: targetOption };
  const extra: Partial<typeof seatOptions & { occupants: typeof occupantsOption; for: typeof userOption }> = {
    ...(test === 'crash' && { occupants: occupantsOption }),
    ...(test === 'drive' && { for: userOption }),
    ...(test !== 'roll' && seatOptions),
  };
  return command({
    path: test,
    summary: DEFAULT_EDITION.tests[test]?.summary ?? test,
    options: (edition) =>
      edition.tests[test] && {
        ...optionsOf(edition, edition.tests[test]),
        ...extra,
        edition: editionOption,
        show: showOption,
        note: noteSchema,
      },
    async run(context, { vehicle, as, occupants, for: player, edition: _, show, note, ...options }, given) {
      const { edition } = context;
      const move = { action: test, options };
      const typed = { path: test, given };
      const rule = ruleOf(edition, test);
      if (refused(rule)) return rule;
      if (player !== undefined) return callForTest(context, rule, player, { move, note }, given);
      const setting = await settingOf(context, rule, move, { vehicle, as, occupants });
      if (refused(setting)) return setting;
      const { seat, chase, scene, mustBeSecret } = setting;
      if (chase) return attemptOrOdds(chase, { seat, move, show, note, called: test === 'crash' }, typed);
      const wanted = { seat, move, show: mustBeSecret ? 'secret' : show, note };
      return show === 'odds' ? showOdds(context, scene, wanted, typed) : playOneOff(context, scene, wanted);
    },
  });
}

/** `/drive`, `/crash`, `/sensor` and `/roll`. */
export const TEST_COMMANDS: readonly Command[] = (['drive', 'crash', 'sensor', 'roll'] as const).map(testCommand);
