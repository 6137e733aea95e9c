import type { Chase, Vehicle } from '../../rules/engine/chase/model.ts';
import { PLAYABLE, requireFittable } from '../../rules/engine/ladder/fit.ts';
import { horizonOf, marginOfError, type Tally, turnReached } from '../../rules/engine/odds/forecast.ts';
import { hasPlayers, isPlayer, partyOf } from '../../rules/engine/odds/party.ts';
import { isTooLate } from '../../rules/engine/opposition/due.ts';
import { count, list } from '../../rules/words.ts';
import { type ChaseView, controlId } from '../controls.ts';
import { type Button, button, buttonRow, COLORS, type Message, MOST, notice } from '../message.ts';
import { forecastPicture, type Share } from '../pictures/forecast.ts';
import { clip, escapeMarkdown, fitLines, percent, progressBar } from '../text.ts';
import { MAKE_IT_FAIR } from './fit.ts';
import { lossLines } from './losses.ts';
import { listReserve } from './reserve.ts';

/** The detail of a Make it fair button that is about the GM's last party. */
export const LAST_PARTY = 'last';

const MOST_WINNERS_DRAWN = 5;
const NAME_ROOM = 40;

const thousands = (amount: number): string => amount.toLocaleString('en');

export function progressMessage(played: number, wanted: number): Message {
  const bar = progressBar(played / wanted);
  return notice(`Playing the chase out…\n${bar} ${thousands(played)} of ${thousands(wanted)} runs`, COLORS.waiting);
}

/** The ways in which it can end, which add up to one. The racers who seldom win share a line. */
function endings(chase: Chase, { runs, endings, fates }: Tally): Share[] {
  const share = (label: string, times: number): Share => ({ label, chance: times / runs });
  const by = endings.undecided > 0 ? ` by turn ${horizonOf(chase)}` : '';
  const open = { ...share(`No decision${by}`, endings.undecided), open: true };
  const nobody = endings.draw > 0 ? [share('Both sides out', endings.draw)] : [];
  if (chase.mode !== 'race')
    return [share('Escape', endings.escaped), share('Capture', endings.caught), ...nobody, open];
  const winners = chase.vehicles
    .map(({ id, name }) => ({ name, wins: fates.get(id)?.prevailed ?? 0 }))
    .filter(({ wins }) => wins > 0)
    .sort((a, b) => b.wins - a.wins);
  const otherWins = winners.slice(MOST_WINNERS_DRAWN).reduce((sum, { wins }) => sum + wins, 0);
  return [
    ...winners.slice(0, MOST_WINNERS_DRAWN).map(({ name, wins }) => share(`${clip(name, NAME_ROOM)} wins`, wins)),
    ...(otherWins > 0 ? [share('Someone else wins', otherWins)] : []),
    ...(endings.draw > 0 ? [share('Dead heat, or no finisher', endings.draw)] : []),
    open,
  ];
}

function length(tally: Tally): string[] {
  const [early, middle, late] = [0.1, 0.5, 0.9].map((share) => turnReached(tally, share));
  if (middle === undefined) return [];
  const lead = tally.endings.undecided >= tally.runs / 10 ? 'If decided, likely in' : 'Likely to end in';
  return [`${lead} **turn ${middle}**${early === late ? '' : ` (mostly ${early} to ${late})`}`];
}

function vehicleLine({ mode }: Chase, { runs, fates }: Tally, { id, name, side }: Vehicle): string {
  const { crashed = 0, prevailed = 0 } = fates.get(id) ?? {};
  const aim = mode === 'race' ? 'wins' : side === 'fleeing' && 'escapes';
  const chances = [`crashes ${percent(crashed / runs)}`, ...(aim ? [`${aim} ${percent(prevailed / runs)}`] : [])];
  return escapeMarkdown(`${clip(name, NAME_ROOM)}: ${chances.join(', ')}`);
}

function caveats(chase: Chase, { runs, endings }: Tally, wanted: number): string[] {
  const { reserve, finish } = chase;
  const points = count(Math.ceil(100 * marginOfError(runs)), 'point');
  const cued = reserve.filter(({ cue }) => cue !== undefined && !isTooLate(chase, cue));
  const leftOut = reserve.filter((entry) => !cued.includes(entry));
  const played = `${thousands(runs)} ${runs === 1 ? 'run' : 'runs'}${runs < wanted ? ', all that there was time for' : ''}`;
  return [
    `Margin of error ±${points} (${played}). A wreck counts as a crash.`,
    'Every seat was played as an NPC, who gives up when beaten. Players may do better.',
    cued.length > 0 && `Counted, on cue: ${clip(listReserve(chase, cued), 300)}.`,
    leftOut.length > 0 && `Left out, in reserve: ${clip(listReserve(chase, leftOut), 300)}.`,
    !finish && endings.undecided >= runs / 4 && 'To force an ending, use /chase set field:finish.',
  ].flatMap((line) => (line ? escapeMarkdown(line) : []));
}

/** The players' chance, and how they lose. */
function playersLines(chase: Chase, tally: Tally): string[] {
  const party = partyOf(chase);
  if (!party) return [];
  const who = hasPlayers(chase) ? 'The players win' : `In the players' place, the ${party.side} side wins`;
  const losses = lossLines(tally);
  return [
    `${who} **${percent(tally.won / tally.runs)}**`,
    ...(losses.length > 0 ? ['How they lose:', ...losses] : []),
    '',
  ];
}

export interface Forecast {
  tally: Tally;
  /** The runs that were asked for. */
  wanted: number;
  /** The party of the GM's last chase has been seated in it. */
  lastParty: boolean;
  /** Begin may yet move the opposition. */
  willFit: boolean;
}

/** Whose forecast it is, where that is not plain, and what Begin will make of it. */
function lobbyLines({ people, challenge }: Chase, { lastParty, willFit }: Forecast): string[] {
  const names = list(people.filter(isPlayer).map(({ name }) => name));
  const fitting = challenge
    ? `Begin will fit them as ${challenge}.`
    : `Begin adjusts them if the players' chance is not ${percent(PLAYABLE.least)} to ${percent(PLAYABLE.most)}.`;
  return [
    lastParty && `With your last party, unhurt and for this forecast only: ${clip(names, 300)}.`,
    willFit && `These are the NPCs as they stand. ${fitting}`,
  ].flatMap((line) => (line ? escapeMarkdown(line) : []));
}

/** Begin would undo it for another challenge. */
function fairButton(view: Omit<ChaseView, 'viewer' | 'names'>, { lastParty }: Forecast): Button[] {
  const { challenge } = view.chase;
  if (requireFittable(view) || challenge === 'easy' || challenge === 'hard') return [];
  return [button(MAKE_IT_FAIR, controlId(view, 'fair', '', lastParty ? LAST_PARTY : ''), 'main')];
}

/** What a GM is told. */
export function forecastMessage(view: Omit<ChaseView, 'viewer' | 'names'>, forecast: Forecast): Message {
  const { edition, chase } = view;
  const { tally, wanted } = forecast;
  const shares = endings(chase, tally);
  const head = [
    ...shares.map(({ label, chance }) => `**${percent(chance)}** ${escapeMarkdown(label)}`),
    ...length(tally),
  ];
  const lines = [
    ...playersLines(chase, tally),
    ...head,
    '',
    ...chase.vehicles.map((vehicle) => vehicleLine(chase, tally, vehicle)),
    '',
    ...lobbyLines(chase, forecast),
    ...caveats(chase, tally, wanted),
  ];
  const from = chase.phase === 'lobby' ? 'the start' : `turn ${chase.turn}`;
  return {
    embeds: [
      {
        title: `Forecast: ${escapeMarkdown(chase.name)}`,
        description: fitLines(lines, MOST.description),
        color: COLORS.neutral,
        footer: { text: `${edition.label}, from ${from} · the chase is unchanged` },
      },
    ],
    components: buttonRow(fairButton(view, forecast)),
    picture: () => forecastPicture(shares, tally),
  };
}
