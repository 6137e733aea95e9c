/** The board's picture: a stretch of road with the vehicles at their gaps, and any scores below it. */

import type { Viewer } from '../../rules/engine/chase/events.ts';
import type { Chase } from '../../rules/engine/chase/model.ts';
import { isIn } from '../../rules/engine/chase/roster.ts';
import type { Board } from '../../rules/engine/edition/board.ts';
import type { Game } from '../../rules/engine/edition/edition.ts';
import { roadAhead } from '../../rules/engine/road/ahead.ts';
import type { Setting } from '../../rules/engine/road/hazards.ts';
import { clip } from '../text.ts';
import { INK, MARGIN, type Pen, type Picture, paint, scale, WIDTH } from './canvas.ts';
import { gapRange } from './gaps.ts';
import { CROWDED, drawLane, type Lane, type LaneSize, lanesOf, ROOMY } from './lanes.ts';
import {
  drawAsphalt,
  drawFinishLine,
  drawSign,
  drawSkyline,
  drawWater,
  FINISH_WIDTH,
  type SignKind,
  SKYLINE_HEIGHT,
} from './scenery.ts';
import { scoreTable } from './scores.ts';
import { mediumOf, SILHOUETTE } from './silhouettes.ts';

const MOST_ROOMY_LANES = 8;
const TITLE_HEIGHT = 19;
/** The signs stand in this strip above the road. The skyline reaches a little higher. */
const VERGE_HEIGHT = 20;
/** So that a gap looks shorter as it closes, the road is never shorter than this. */
const LEAST_ROAD_METERS = 200;

/** The words on the picture that are about the road, and not about a vehicle. */
interface Signs {
  title: string;
  setting: Setting | undefined;
  ahead: { kind: SignKind; words: string } | undefined;
  finish?: string | undefined;
  /** The finish is so near that its line is in the picture. */
  inSight?: boolean;
}

function finishOf({ edition, chase }: Game, lanes: readonly Lane[]): Pick<Signs, 'finish' | 'inSight'> {
  const { finish, turn, mode } = chase;
  if (!finish) return {};
  if (finish.unit === 'turns') {
    if (turn === finish.amount) return { finish: 'Last turn', inSight: true };
    return turn < finish.amount ? { finish: `Ends turn ${finish.amount}` } : {};
  }
  const runners = lanes.filter(({ vehicle, going }) => going && (mode === 'race' || vehicle.side === 'fleeing'));
  const covered = runners.flatMap(({ row, vehicle }) =>
    row.behind === undefined ? [] : edition.display.briefing.covered(vehicle),
  );
  if (covered.length === 0) return { finish: `Finish at ${finish.amount} m` };
  const left = finish.amount - Math.max(...covered);
  return { finish: left > 0 ? `${left} m to go` : 'Finish', inSight: left <= LEAST_ROAD_METERS };
}

function signsOf(game: Game, lanes: readonly Lane[]): Signs {
  const { turn, name } = game.chase;
  const { leg, hazard, nextLeg } = roadAhead(game);
  const next = hazard?.name ?? (leg?.turnsLeft === 1 ? nextLeg.join(' or ') : '');
  return {
    title: `Turn ${turn} · ${leg?.name ?? name}`,
    setting: leg?.setting,
    ahead: next ? { kind: hazard ? 'hazard' : 'leg', words: `Next: ${next}` } : undefined,
    ...finishOf(game, lanes),
  };
}

function describe({ mode }: Chase, lane: Lane, crowded: boolean): string {
  const { vehicle, row, where, number, kind } = lane;
  const damage = row.monitor.filled > 0 && `damage ${row.monitor.filled} of ${row.monitor.boxes}`;
  const side = isIn(vehicle) && (mode === 'race' ? 'racing' : vehicle.side);
  const score = row.score && `score ${row.score.total}`;
  const facts = crowded ? [where] : [side, where, isIn(vehicle) && row.speed, damage, score];
  const name = crowded ? clip(vehicle.name, 20) : `${clip(vehicle.name, 40)} (${kind})`;
  return `${number === undefined ? '' : `${number}. `}${name}: ${facts.filter(Boolean).join(', ')}.`;
}

/** Where along the road a vehicle goes. A wreck left far behind waits at the edge, and does not set the scale. */
function spots(lanes: readonly Lane[], bands: Board['bands'], end: number, { size }: LaneSize): (lane: Lane) => number {
  const gaps = lanes.flatMap(({ row, going }) => (going ? (row.behind ?? []) : []));
  const inset = (SILHOUETTE.width / 2) * size;
  const xOf = scale(gapRange(gaps, bands, LEAST_ROAD_METERS), [end - inset, MARGIN + inset]);
  return ({ row }) => (row.behind === undefined ? MARGIN + inset : xOf(row.behind));
}

function drawTitle(pen: Pen, title: string): void {
  // The text below it is edited as the turn goes on, and the picture is not.
  const noted = pen.text('as posted', [WIDTH - MARGIN, 10.5], { size: 10, align: 'right' });
  pen.name(undefined, title, [MARGIN, 10.5], {
    size: 13,
    bold: true,
    color: INK.text,
    room: WIDTH - noted - 3 * MARGIN,
  });
}

function drawSigns(pen: Pen, { ahead, finish }: Signs, ground: number): void {
  const right = finish ? drawSign(pen, 'finish', finish, [WIDTH - 2, ground], WIDTH / 2) - 6 : WIDTH - MARGIN;
  if (ahead) drawSign(pen, ahead.kind, ahead.words, [right, ground], right - MARGIN);
}

export async function boardPicture(game: Game, viewer: Viewer): Promise<Picture> {
  const { edition, chase } = game;
  const board = edition.display.board(chase, viewer);
  const lanes = lanesOf(game, board);
  const signs = signsOf(game, lanes);
  const laneSize = lanes.length > MOST_ROOMY_LANES ? CROWDED : ROOMY;
  const { height: laneHeight, crowded } = laneSize;

  // Those whose place is not known are drawn off the road, below it.
  const zoneOf = ({ row, kind }: Lane): string => (row.behind === undefined ? 'unknown' : mediumOf(kind));
  const [air = [], land = [], water = [], unknown = []] = ['air', 'land', 'water', 'unknown'].map((zone) =>
    lanes.filter((lane) => zoneOf(lane) === zone),
  );
  const roadLanes = Math.max(land.length, water.length === 0 ? 0.5 : 0);
  const roadTop = TITLE_HEIGHT + air.length * laneHeight + VERGE_HEIGHT;
  const waterTop = roadTop + roadLanes * laneHeight;
  const bottom = waterTop + water.length * laneHeight;
  const scoresTop = bottom + unknown.length * laneHeight;
  const scores = scoreTable(board.heading, lanes);
  const sentences = [
    `${signs.title}.`,
    ...[signs.ahead?.words, signs.finish].flatMap((words) => (words ? `${words}.` : [])),
    ...lanes.map((lane) => describe(chase, lane, crowded)),
  ];

  return paint({ name: 'board.png', height: Math.ceil(scoresTop + scores.height + 1), sentences }, (pen) => {
    pen.box([0, 0], WIDTH, roadTop, INK.sky);
    drawSkyline(pen, signs.setting, roadTop - SKYLINE_HEIGHT);
    drawTitle(pen, signs.title);
    if (roadLanes > 0) drawAsphalt(pen, roadTop, roadLanes, laneHeight);
    drawWater(pen, waterTop, water.length, laneHeight);
    pen.box([0, bottom], WIDTH, scoresTop - bottom, INK.stripe);
    drawSigns(pen, signs, roadTop);
    if (signs.inSight) drawFinishLine(pen, roadTop, bottom - roadTop);
    const end = WIDTH - MARGIN - (signs.inSight ? FINISH_WIDTH : 0);
    const xOf = spots(lanes, board.bands, end, laneSize);
    const drawZone = (zone: readonly Lane[], top: number): void => {
      for (const [at, lane] of zone.entries()) {
        drawLane(pen, chase, lane, [xOf(lane), top + (at + 0.5) * laneHeight], end, laneSize);
      }
    };
    drawZone(air, TITLE_HEIGHT);
    drawZone(land, roadTop);
    drawZone(water, waterTop);
    drawZone(unknown, bottom);
    scores.draw(pen, scoresTop);
  });
}
