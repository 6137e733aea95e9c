/** Every entry of a chase's log, oldest first. */
export async function wholeLog(store, chaseId) {
  const entries = [];
  for await (const entry of store.log.read(chaseId)) entries.push(entry);
  return entries;
}
