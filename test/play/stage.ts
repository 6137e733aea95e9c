/** Common openings and readings for play tests. */
import { COLORS } from '../../src/views/message.ts';

export function isRefusal({ onlyFor, embeds: [embed] }) {
  return onlyFor !== undefined && embed?.color === COLORS.failure && !embed.title;
}

/** The text of a file that came with a reply. */
export function fileText(table, { message }) {
  return Buffer.from(table.discord.files.read(message.attachments[0].id)).toString();
}

/**
 * Turn 1 of an SR3 chase: Alice in Benny flees a GM-driven Van, 5 m behind. Both have Handling 4 and score 13, so
 * neither has a modifier. Alice acts at 15 and 5, the Van at 8.
 */
export async function duel(table, { room = table.channel(), start = '', alice = '', van = '' } = {}) {
  const { gm, user } = room;
  const player = user('Alice');
  await gm.type(`/chase start ${start}`);
  await player.type(`/chase join name:Benny vehicle:Ford Americar speed:100 skill:4 ${alice}`);
  await gm.type(`/chase add name:Van vehicle:Ford Americar speed:100 distance:5 skill:3 stance:manual ${van}`);
  await gm.click('Begin');
  await gm.type('/chase set vehicle:all field:driver-points value:5');
  await gm.type('/chase set vehicle:Van field:initiative value:8');
  const ping = await gm.type('/chase set vehicle:Benny field:initiative value:15');
  return { room, gm, user, alice: player, ping, status: async () => (await gm.type('/chase status')).text };
}
