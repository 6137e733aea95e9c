export interface Guide {
  title: string;
  lines: string[];
}

/**
 * The topics of /help, in markdown. They suit every edition. Whatever stands in backticks is an example that runs as
 * printed, in the order given, in a channel with no chase.
 */
export const GUIDES: Readonly<Record<string, Guide>> = {
  start: {
    title: 'Wheelman in three steps',
    lines: [
      '**1. Try a test.** Every modifier and the odds are shown.',
      '`/drive skill:4 handling:3`',
      '**2. Open a chase** against a ready-made opposition. Players press **Join**.',
      '`/chase start scene:patrol`',
      '**3. Press Begin.** Whoever is up is pinged and taps a button. NPCs drive themselves, and the GM presses **Next turn**.',
      '',
      'Wheelman is an unofficial fan tool.',
    ],
  },
  tests: {
    title: 'Tests',
    lines: [
      'A stock vehicle brings its own ratings. What you leave out is assumed, and the reply says so.',
      '`/drive skill:4 vehicle:Ford Americar terrain:tight`',
      'See the odds first, or roll where only you can see:',
      '`/drive skill:4 handling:3 show:odds`',
      '`/drive skill:4 handling:3 show:secret`',
      'A crash is played to its end, occupants and all:',
      '`/crash skill:3 vehicle:Ford Americar occupants:2`',
      'A GM asks a player for a test by giving /drive the option for. They get a **Roll** button.',
      'Plain dice, and the tables behind it all:',
      '`/roll dice:6`',
      '`/rules`',
    ],
  },
  players: {
    title: 'Playing in a chase',
    lines: [
      'Someone opens the lobby:',
      '`/chase start`',
      'Press **Join**, or give your own numbers. You type them once.',
      '`/chase join vehicle:Ford Americar skill:5 reaction:4`',
      'To be a passenger, see the topic ride.',
      'When you are up, tap an action. **More** has the rest, and **Done** ends your turn. Each is an act command too.',
      'Standing orders answer prompts ahead of time:',
      '`/chase orders luck:never idle:skip`',
      'Lost your place?',
      '`/chase status`',
    ],
  },
  opposition: {
    title: 'Scenes and backup',
    lines: [
      'A ready scene has a route, a goal, and a twist that only the GM is told:',
      '`/chase start scene:extraction`',
      'A cue keeps an NPC secret until a turn, the first shot, or a unit down:',
      '`/chase add template:interceptor name:Backup cue:turn 4`',
      '`/chase set vehicle:Backup field:cue value:first shot`',
    ],
  },
  magic: {
    title: 'Spells and spirits',
    lines: [
      'Press **Ride** and pick Mage, or import a magician. When you are up, your best spells and powers are buttons.',
      '**More** has the rest, and a choice of Force. So do the crew commands cast and spirit.',
      'Drain, sustained spells and services are counted for you. The figures, and which of them are our rulings:',
      '`/rules topic:Spells`',
      '`/rules topic:Spirits`',
    ],
  },
  road: {
    title: 'Routes and hazards',
    lines: [
      "Hazards are Wheelman's own, built on each edition's tests. Draw a route, and only the GM sees all of it:",
      '`/chase start setting:downtown`',
      'Add a leg, and then another way beside it:',
      '`/chase leg name:The bridge hazard:roadblock`',
      '`/chase leg name:The docks hazard:oil fork:True`',
      'Put a hazard in the next turn with the select beside **Next turn**, or make one up:',
      '`/chase hazard name:Falling crane grade:hard price:crash test`',
      'Each driver taps a way: the safe one loses ground, and the bold one is a test with a price.',
      '`/rules topic:Hazards`',
    ],
  },
  post: {
    title: 'Play-by-post',
    lines: [
      'In free order everyone acts when they can. With a patience, whoever is awaited is reminded at half that time, and then passed over:',
      '`/chase start order:free patience:24h`',
      "A move that you send while another's prompt is open is held, and played in order. Send another to change it, or press **Take back**.",
      'If it cannot be played any more, you are mentioned and spend nothing.',
      'To wait without end:',
      '`/chase set field:patience value:none`',
    ],
  },
  ride: {
    title: 'Riding along',
    lines: [
      'A team can share one vehicle. Someone has to bring it first:',
      '`/chase start`',
      '`/chase add name:Van vehicle:Ford Americar side:fleeing`',
      'Each passenger then names it, and gives a ready-made or saved character, or their own numbers:',
      '`/chase ride vehicle:Van stats:firearms=5, weapon=heavy pistol`',
      'A passenger has actions of their own and is pinged for them. To be passed over when there is nothing to do:',
      '`/chase orders idle:skip`',
      'To get off again:',
      '`/chase leave`',
    ],
  },
  saved: {
    title: 'Saved drivers and vehicles',
    lines: [
      'Type your numbers once, or attach a Chummer5a file or SRCharacter.json to /driver import. Only you see them.',
      '`/driver save name:Axle skill:5 reaction:4`',
      '`/garage add vehicle:Ford Americar name:Benny armor:2`',
      'Tests now need no options, and **Join** is one tap:',
      '`/drive`',
      'Damage follows a vehicle home when a chase ends, until /garage repair.',
      '`/garage list`',
      'A GM can keep NPCs, which **Add NPC** then offers:',
      '`/driver save name:Kowalski npc:True skill:4 vehicle:Ford Americar`',
      'Switch drivers, or play with nothing saved:',
      '`/driver use name:Axle`',
      '`/driver use none:True`',
      'To erase all that Wheelman holds about you (it asks first):',
      '`/driver delete everything:True`',
    ],
  },
  challenge: {
    title: 'How hard it is',
    lines: [
      'With a challenge, **Begin** fits the NPCs to whoever has joined. The players then win about 85, 65 or 35 times in 100 at easy, fair or hard. With fixed nothing changes.',
      '`/chase start scene:patrol challenge:fair`',
      '`/chase join vehicle:Ford Americar driver:Rigger`',
      'Only you see the forecast. It says how the players lose, and offers **Make it fair** for any cast:',
      '`/chase forecast`',
    ],
  },
  encounter: {
    title: 'Preparing an encounter',
    lines: [
      'Build a lobby in a private channel, with its NPCs, reserves and route:',
      '`/chase start name:Dockside setting:docks`',
      '`/chase add template:ganger count:2`',
      '`/chase add template:gang boss cue:3`',
      'Keep it. Only you can see it, and the players are not part of it:',
      '`/encounter save name:Dockside goal:Lose them before the bridge.`',
      '`/chase end confirm:True`',
      'Play it in any channel or server, as often as you like:',
      '`/chase start scene:Dockside`',
      '`/encounter list`',
      'As a file it can be edited, or given to another GM for /encounter import:',
      '`/encounter export name:Dockside`',
    ],
  },
  gm: {
    title: 'Running a chase',
    lines: [
      '`/chase start name:Docks terrain:restricted`',
      'NPCs drive themselves, unless their stance is manual:',
      '`/chase add template:ganger count:2`',
      '`/chase add name:Van vehicle:Ford Americar side:fleeing stance:manual`',
      'Begin, and then one input a turn:',
      '`/chase next`',
      'A spell, a spirit or the road can force a test, do damage, help or hinder:',
      '`/chase effect vehicle:Van effect:hinder by:2 lasts:2 turns label:Smoke`',
      'You have the last word on every number, and can take back the last 50 inputs:',
      '`/chase set field:skill value:6 vehicle:Van`',
      '`/chase undo`',
      '`/chase log`',
      '`/chase end`',
    ],
  },
};
