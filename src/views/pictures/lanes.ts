/** One vehicle in the board's picture. Each has a lane, so that those at one spot never cover each other. */

import type { Chase } from '../../rules/engine/chase/model.ts';
import { driverOf, isAway, isIn, isUnnamed } from '../../rules/engine/chase/roster.ts';
import type { Board, BoardRow } from '../../rules/engine/edition/board.ts';
import type { Game } from '../../rules/engine/edition/edition.ts';
import { type Place, placesOn } from '../chase/places.ts';
import { hue, INK, MARGIN, type Pen, type Point } from './canvas.ts';
import { gapWords } from './gaps.ts';
import { drawSilhouette, type Kind, kindOf, SILHOUETTE } from './silhouettes.ts';

export interface Lane extends Place {
  kind: Kind;
  /** "70 m behind", "hidden", or what became of it. */
  where: string;
  /** It is still running, or has got away. */
  going: boolean;
  /** The player at its wheel, unless they go by its name. */
  player: string | undefined;
}

export interface LaneSize {
  height: number;
  /** Of the silhouette. */
  size: number;
  /** Its label has one line, and not two. */
  crowded: boolean;
}

export const ROOMY: LaneSize = { height: 27, size: 0.95, crowded: false };
/** Discord shrinks a tall picture, so a crowd gets one line each. */
export const CROWDED: LaneSize = { height: 15, size: 0.55, crowded: true };

function placeWords({ behind, speed }: BoardRow, running: readonly BoardRow[], bands: Board['bands']): string {
  if (behind === undefined) return speed ? 'searching' : 'hidden';
  if (bands) return behind === 0 ? 'in front' : `${gapWords(behind, bands)} range`;
  if (behind !== 0) return gapWords(behind, bands);
  if (running.filter((row) => row.behind === 0).length > 1) return 'level';
  if (running.some((row) => (row.behind ?? 0) < 0)) return 'at 0 m';
  return running.some((row) => row.behind === undefined) ? 'first in sight' : 'in front';
}

export function lanesOf({ edition, chase }: Game, board: Board): Lane[] {
  const places = placesOn(chase, board);
  const running = places.flatMap(({ row, vehicle }) => (isIn(vehicle) ? row : []));
  return places.map((place) => {
    const { row, vehicle } = place;
    const driver = driverOf(chase, vehicle);
    const named = driver.user !== undefined && !driver.autopilot && !isUnnamed(driver, vehicle);
    return {
      ...place,
      kind: kindOf(edition, vehicle),
      where: isIn(vehicle) ? placeWords(row, running, board.bands) : vehicle.status,
      going: isIn(vehicle) || isAway(vehicle),
      player: named ? driver.name : undefined,
    };
  });
}

/** Blue is the quarry or, in a race, a player. The label says so too. */
function colorOf({ mode }: Chase, { vehicle, going, row }: Lane): string {
  if (!going || row.behind === undefined) return INK.faint;
  return mode === 'race' ? hue(Number(vehicle.broughtBy === undefined)) : hue(Number(vehicle.side === 'pursuing'));
}

/** A puff for each third of its condition monitor, or part of one, that is filled. */
function drawSmoke(pen: Pen, { filled, boxes }: BoardRow['monitor'], [x, y]: Point, size: number): void {
  for (let puff = 0; puff < Math.ceil(3 * Math.min(1, filled / boxes)); puff++) {
    pen.dot([x + (17 - 8 * puff) * size, y - (9 + 0.5 * puff) * size], (3 + puff) * size, INK.smoke);
  }
}

interface Piece {
  width: number;
  draw(left: number): void;
}

/** It is in words, since a bar would be read as health. */
function damagePiece(pen: Pen, { filled, boxes }: BoardRow['monitor'], y: number): Piece[] {
  if (filled === 0) return [];
  const [words, lettering] = [`damage ${filled}/${boxes}`, { size: 10.5, bold: true, color: INK.harm }];
  return [{ width: pen.width(words, lettering), draw: (left) => pen.text(words, [left, y], lettering) }];
}

/** The lines of its label, each as pieces that fit side by side in `room`. */
function labelOf(pen: Pen, chase: Chase, lane: Lane, y: number, room: number, crowded: boolean): Piece[][] {
  const { vehicle, row, where, going, number, player } = lane;
  const [upper, lower] = crowded ? [y, y] : [y - 5.5, y + 6.5];
  const piece = (whole: string, at: number, lettering: Parameters<Pen['fit']>[1]): Piece => {
    const text = pen.fit(whole, lettering);
    return { width: pen.width(text, lettering), draw: (left) => pen.text(text, [left, at], lettering) };
  };
  const flees = chase.mode !== 'race' && vehicle.side === 'fleeing' && isIn(vehicle) && 'fleeing';
  const facts = (...all: (string | false | undefined)[]): Piece =>
    piece(all.filter(Boolean).join(' · '), lower, { size: 10.5, room });
  const leftBeside = (pieces: readonly Piece[]): number => pieces.reduce((rest, { width }) => rest - width - 6, room);
  const lettering = { size: crowded ? 10.5 : 12, bold: true, color: going ? INK.text : INK.muted };
  const name = pen.nameOf(number, vehicle.name, lettering);
  const driven = player && !crowded ? `${name} (${pen.nameOf(undefined, player, lettering)})` : name;
  const titled = (beside: readonly Piece[]): Piece[] => {
    const left = leftBeside(beside);
    return [
      piece(pen.width(driven, lettering) <= left ? driven : name, upper, { ...lettering, room: left }),
      ...beside,
    ];
  };
  const [near, speed] = [where.replace(/ (behind|range)$/, ''), isIn(vehicle) && row.speed];
  const damage = damagePiece(pen, row.monitor, upper);
  if (crowded) return [titled([facts(flees, near), ...damage])];
  const usual = [titled(damage), [facts(flees, where, speed)]];
  if (damage.length === 0 || pen.width(name, lettering) <= leftBeside(damage)) return usual;
  // Before it cuts the name short, the damage moves down a line, and there takes the place of the speed if it must.
  const moved = damagePiece(pen, row.monitor, lower);
  const about = [facts(flees, near, speed), facts(flees, near)].find(({ width }) => width <= leftBeside(moved));
  return about ? [titled([]), [about, ...moved]] : usual;
}

/** The label goes on whichever side of the vehicle has more room before the edge, which on the right is at `end`. */
export function drawLane(
  pen: Pen,
  chase: Chase,
  lane: Lane,
  [x, y]: Point,
  end: number,
  { size, crowded }: LaneSize,
): void {
  const overturned = ['crashed', 'wrecked'].includes(lane.vehicle.status) && lane.kind !== 'on foot';
  if (lane.kind !== 'on foot' && !overturned) drawSmoke(pen, lane.row.monitor, [x, y], size);
  drawSilhouette(pen, lane.kind, [x, y], { color: colorOf(chase, lane), size, overturned });
  if (lane.row.behind === undefined) {
    pen.text('?', [x, y], { size: 20 * size, bold: true, color: INK.text, align: 'center' });
  }
  const clear = (SILHOUETTE.width / 2) * size + 5;
  const [before, after] = [x - clear - MARGIN, end - x - clear];
  for (const pieces of labelOf(pen, chase, lane, y, Math.max(before, after), crowded)) {
    const width = pieces.reduce((sum, piece) => sum + piece.width + 6, -6);
    let left = before > after ? x - clear - width : x + clear;
    for (const piece of pieces) {
      piece.draw(left);
      left += piece.width + 6;
    }
  }
}
