/**
 * Everything that a user can do, as lines of the practice language joined by " > ". The last line is timed, and the
 * GM speaks unless someone is named. EDITION and SIZE are filled in. Autocompletes need no entry.
 */
export interface Feature {
  script: string;
  /** A channel with no chase, a lobby, or a turn with Alice up. */
  stage: 'empty' | 'lobby' | 'turn';
  /** What follows " # " in an entry, for the table. */
  note?: string;
  /** All of them, if absent. */
  editions?: string;
}

const on = (stage: Feature['stage'], editions: string | undefined, ...scripts: string[]): Feature[] =>
  scripts.map((entry) => {
    const [script = '', note] = entry.split(' # ');
    return { script, note, stage, editions };
  });

const DECLARING = '/chase next confirm:true';
const PROMPTED = 'alice: /chase orders dice:own > /crash as:Alice';
const HOLDING = `/chase set field:order value:free > ${PROMPTED} > /act pass as:Cop 1`;
const MAGE = '/chase set vehicle:Alice field:magic value:6';
const ESCORTED = '/chase add template:drone owner:Alice';

export const FEATURES: readonly Feature[] = [
  ...on(
    'empty',
    undefined,
    '/help',
    '/rules',
    '/roll dice:8 target:4',
    '/drive skill:5 handling:3 reaction:4 modifier:1',
    '/drive skill:5 handling:3 show:odds',
    '/drive skill:5 handling:3 show:odds > click Roll # under the odds',
    '/crash skill:3 vehicle:Ford Americar speed:100',
    '/drive for:@carol vehicle:Car 0',
    '/drive for:@carol vehicle:Car 0 > carol: click Roll # called for',
    '/travel distance:300 speed:100',
    '/settings player-dice:true',
    '/chase start scene:patrol',
    '/chase start setting:downtown',
    'carol: /drive vehicle:Car 0 # with a saved driver',
    'carol: /driver save name:Driver 0 skill:5',
    'carol: /driver import file:EDITION-SIZE',
    'carol: /driver list',
    'carol: /driver show name:Driver 0 edition:EDITION',
    'carol: /driver use name:Driver 0 edition:EDITION',
    'carol: /driver save name:Spare skill:3 > carol: /driver delete name:Spare',
    'dan: /driver save skill:3 > dan: /driver delete everything:true > dan: click Erase',
    'carol: /garage add name:Car 0 handling:3',
    'carol: /garage list',
    'carol: /garage show name:Car 0 edition:EDITION',
    'carol: /garage add name:Car 0 stats:damage=2 > carol: /garage repair name:Car 0 edition:EDITION',
    'carol: /garage add name:Spare handling:3 > carol: /garage delete name:Spare',
  ),
  ...on('empty', 'sr3 sr5', '/sensor sensor:3 signature:4'),
  ...on(
    'lobby',
    undefined,
    'bob: /chase join vehicle:Ford Americar skill:5',
    'bob: /chase ride vehicle:Alice',
    '/chase add template:ganger',
    '/chase leg name:The docks hazard:oil',
    'bob: /chase join vehicle:Ford Americar skill:5 > bob: click Save',
    'bob: click Join',
    'bob: click Ride',
    'bob: click Ride > bob: select Who you are = Decker',
    'dave: click Join > dave: select Vehicle = Ford Americar > dave: select Driver = Ganger',
    'click Add NPC',
    'click Add NPC > select NPC = Ganger',
    'click Begin',
  ),
  ...on(
    'turn',
    undefined,
    'alice: /drive # from a seat',
    'alice: /crash # from a seat',
    'alice: /chase status',
    'alice: /chase status vehicle:Alice',
    'alice: /chase orders luck:spend',
    'alice: /chase leave',
    `${MAGE} > alice: /crew cast spell:Improved Invisibility`,
    `${MAGE} > /chase set vehicle:Alice field:services value:2 > alice: /crew spirit power:Accident`,
    '/chase nudge',
    '/chase set field:patience value:24h > alice: /act pass # with a patience',
    '/chase skip',
    '/chase next confirm:true',
    '/chase set vehicle:Alice field:speed value:70',
    '/chase damage vehicle:Cop 1 boxes:2',
    '/chase remove vehicle:Cop 1',
    '/chase add template:ganger reserve:true > /chase reveal',
    '/chase gm user:@bob',
    '/chase skip > /chase undo',
    '/chase add template:ganger reserve:true > /chase end > click Bring in the reserve',
    '/chase effect vehicle:all effect:hinder lasts:sustained',
    '/chase effect vehicle:pursuing effect:test',
    '/chase leg',
    '/chase hazard kind:roadblock',
    '/chase hazard kind:roadblock > /chase next confirm:true # to the choice of ways',
    'select Hazard for the next turn = Random',
    '/chase log',
    '/chase log until:1',
    '/chase forecast',
    '/chase end confirm:true',
    'alice: /act ram target:Cop 1',
    'alice: /act shoot target:Cop 1',
    'alice: /act other note:waves',
    'alice: /act pass',
    'alice: /act done',
    '/chase set vehicle:pursuing field:stance value:stop > alice: /act done # then every NPC acts',
    `${ESCORTED} > /chase set vehicle:Alice field:rig value:1 > alice: /act jump`,
    `${PROMPTED} > alice: /act answer`,
    `${HOLDING} # held behind a prompt`,
    `${HOLDING} > click Take back`,
    `${HOLDING} > alice: /act answer # then the held move is played`,
    `${PROMPTED} > alice: click Roll # on a prompt`,
    '/chase nudge > alice: click Done',
    '/chase nudge > click Done # by the GM, who is asked',
    '/chase nudge > click Done > click Yes, for Alice',
    '/chase nudge > alice: click More',
    '/chase nudge > alice: click More > alice: select Action = Ram',
    '/chase nudge > alice: click More > alice: select Action = Shoot',
    '/chase nudge > alice: click More > alice: click In secret',
    'click Rolls',
    'alice: /act done > /chase status public:true > click Next turn',
    '/chase next > click Next turn anyway',
    '/chase status public:true > select Terrain = restricted',
    'alice: /chase orders luck:never > /chase set vehicle:Cop 1 field:initiative value:19 > /chase set vehicle:Cop 1 field:stance value:kill > alice: /act done > click Details',
    '/chase end > click End the chase',
    '/chase set vehicle:pursuing field:status value:crashed > click End',
  ),
  ...on(
    'turn',
    'sr3',
    'alice: /act accelerate',
    'alice: /act brake to:40',
    'alice: /act position',
    'alice: /act hide',
    '/chase set vehicle:Alice field:escape-bonus value:2 > alice: /act pass > /act relocate as:Cop 1',
    '/chase nudge > alice: click Accelerate',
    '/chase nudge > alice: click More > alice: click Belts',
  ),
  ...on(
    'turn',
    'sr5',
    'erin: /driver import file:unknown-vehicle > erin: select What kind = Helicopter',
    'alice: /act break-away',
    'alice: /act cut-off target:Cop 1',
    'alice: /act stunt',
    '/chase orders as:Alice luck:never > /drive as:Alice skill:1 reaction:1 difficulty:easy rolled:1 1 1 5 > click Crash it',
    'alice: /act control',
    'alice: /act evade',
    '/chase set field:mode value:tactical > /chase set vehicle:all field:speed value:0 > alice: /act board',
    '/chase set vehicle:Cop 1 field:range value:long > /chase set vehicle:Cop 1 field:initiative value:40 > /act catch-up as:Cop 1',
    '/chase nudge > alice: click Break',
  ),
  ...on(
    'turn',
    'sr2',
    `${DECLARING} > alice: /act flee`,
    `${DECLARING} > /act pursue as:Cop 1`,
    `${DECLARING} > alice: /act fight`,
    `${DECLARING} > alice: click Flee`,
    '/chase set vehicle:Alice field:position-successes value:30 > /chase set vehicle:Alice field:out-of-sight value:on > /act escape as:Alice',
    '/chase nudge > alice: click Shoot',
  ),
  ...on(
    'turn',
    'sr3 sr2',
    '/chase ride vehicle:Cop 1 name:Bob npc:true > alice: /act pass > /chase set vehicle:Bob field:initiative value:40 > /act wheel as:Bob',
    `${ESCORTED} > alice: /act order stance:tail`,
  ),
];
