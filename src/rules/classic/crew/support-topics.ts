/** `/rules` on electronics, and on the actions that anyone can take, in SR2 and SR3. */

import { crewTopics } from '../../crew/topics.ts';
import { OUR_RULING } from '../../engine/edition/crew.ts';
import { type Topic, topic } from '../../engine/edition/topic.ts';
import { MONITOR_BOXES } from '../combat/monitor.ts';
import { ASSUMED_RATING, HOST } from './electronics.ts';
import { CLOSE_METERS } from './rolls.ts';
import {
  CLASSIC_SMOKE,
  FIRST_AID_TARGETS,
  HAND_GRENADE,
  HAZARD_HELP_TARGET,
  REPAIR_TARGET,
  SUCCESSES_PER_EXTRA,
} from './support.ts';

/** `more` are the edition's own lines on electronics. */
export function supportTopics(spotPage: string, more: string[]): Topic[] {
  const { power, level, metersPerSuccess, bands } = HAND_GRENADE;
  const { L, M, S } = FIRST_AID_TARGETS;
  return [
    topic(
      'Deckers and jammers',
      OUR_RULING,
      `No moving vehicle can be hacked. A decker rolls Computer against the traffic host, at TN ${HOST.target}, +1 for each earlier try`,
      `It puts a red light before one opponent at once, with +${HOST.perSuccess} on their next driving roll for each success`,
      'Or it lets an ally pass the hazard ahead freely. The wilds have no host',
      "Jamming a drone is Electronics + Flux on both sides: the jammer's TN is the remote deck's rating, and the rigger's is the ECM",
      `Net successes fill ${MONITOR_BOXES} signal boxes, which add to its driving and its attacks as wounds do. The last cuts it off, to an autopilot that starts no fight`,
      `Flux, and any rating that is not given, is ${ASSUMED_RATING}`,
      more,
    ),
    ...crewTopics({
      spot: {
        page: spotPage,
        lines: [
          `Each ${SUCCESSES_PER_EXTRA} successes of a complementary test add one to the driver's, if the driver has any`,
          "Our ruling: a passenger rolls Intelligence against the vehicle's Handling and terrain. The Simple Action that is left after a shot is enough",
        ],
      },
      hazard: `at TN ${HAZARD_HELP_TARGET}`,
      drop: {
        page: OUR_RULING,
        lines: [
          `Each is a Simple Action. Smoke is +${CLASSIC_SMOKE.sight} to see and hit the vehicle, and +${CLASSIC_SMOKE.driving} to drive behind it`,
          `Oil forces a Crash Test within ${CLOSE_METERS} m. A strip means flat tires and a Crash Test`,
        ],
      },
      aid: {
        page: OUR_RULING,
        lines: [
          `First aid is Biotech at TN ${L}, ${M} or ${S} for a Light, Moderate or Serious wound. Success takes 1 off the wound modifier`,
          `A field repair is Build/Repair at TN ${REPAIR_TARGET} + the damage modifier`,
        ],
      },
      grenade: [
        `A Simple Action. Throwing at TN ${bands.map(({ target }) => target).join(', ')}, out to Strength × ${bands.map(({ times }) => times).join(', ')} m`,
        `${power}${level}, less 1 a metre. It scatters 1D6 metres, less ${metersPerSuccess} for each success, and is resisted as a shot`,
        'With no success it falls wide. Half of the Combat Pool that is left goes into the throw, unless you give pool',
      ],
      improvise: 'at TN 4, with your wounds',
    }),
  ];
}
