/** A log entry of format 1, as format 2 stores it. Its sentences stay as text, once for players and once for GMs. */
import type { Tables } from '../tables.ts';

type OldEvent = { secret?: string; weight?: string } & (
  | { kind: 'roll'; title: string; who: string; outcome: string[]; assumed?: string[] }
  | { kind: 'note'; text: string }
  | { kind: 'move'; who: string; label: string; reason: string }
  | { kind: 'turn'; standings: { id: number; name: string; behind?: number; out?: boolean }[] }
);

/** Format 1 named its rollers in words, so each event brings its own name under this id. */
const NAMED = 0;
const SECRET_ACTION = 'a secret action by ';

/** Format 1 put an NPC's stats in brackets. Brackets that are part of a name are no secret. */
function textFact(line: string, seatNames: readonly string[]): object {
  const text = line.replace(/ \([^)]*\)/g, (aside) => (seatNames.some((name) => name.includes(aside)) ? aside : ''));
  return { kind: 'text', text, working: text === line ? undefined : line };
}

function convertNote(text: string, common: object): object[] {
  const note = (said: string): object => ({
    ...common,
    kind: 'note',
    fact: { kind: 'text', text: said.replace(/\.$/, '') },
  });
  const [undoer, undone] = text.split(` undoes: ${SECRET_ACTION}`);
  return undone === undefined
    ? [note(text)]
    : [{ ...note(text), audience: [] }, note(`${undoer} undoes the last input`)];
}

function convertEvent({ secret, ...event }: OldEvent, seatNames: readonly string[]): object[] {
  const common = { audience: secret === undefined ? undefined : [secret], weight: event.weight };
  switch (event.kind) {
    case 'note':
      return convertNote(event.text, common);
    case 'move': {
      const { who, label, reason } = event;
      return [{ ...common, kind: 'move', who: NAMED, names: { [NAMED]: who }, action: { label }, reason }];
    }
    case 'turn': {
      const names = Object.fromEntries(event.standings.map(({ id, name }) => [id, name]));
      const standings = event.standings.map(({ name: _, ...one }) => ({
        ...one,
        hidden: one.behind === undefined && !one.out,
      }));
      return [{ ...event, ...common, names, standings }];
    }
    case 'roll': {
      const assumed = event.assumed?.map((words) => {
        const [key, ...value] = words.split(' ');
        return { key, value: value.join(' ') };
      });
      const who = { person: NAMED, vehicle: NAMED, subject: 'person' };
      const outcome = event.outcome.map((line) => textFact(line, seatNames));
      return [
        { ...event, ...common, title: { label: event.title }, who, names: { [NAMED]: event.who }, outcome, assumed },
      ];
    }
  }
}

type Row = Pick<Tables['inputs'], 'user_id' | 'summary' | 'quiet' | 'events'>;

export function convertInput(row: Row, seatNames: readonly string[]): Pick<Row, 'summary' | 'events'> {
  const events: OldEvent[] = JSON.parse(row.events);
  const audience = row.quiet || row.summary.startsWith(SECRET_ACTION) ? [row.user_id] : undefined;
  return {
    summary: JSON.stringify({ summary: { kind: 'text', text: row.summary }, audience }),
    events: JSON.stringify(events.flatMap((event) => convertEvent(event, seatNames))),
  };
}
