/** The field is no longer assumed. The list is replaced, since copies of a seat share it. */
export function noteGiven(holder: { assumed: string[] }, key: string): void {
  const place = holder.assumed.indexOf(key);
  if (place < 0) return;
  // This takes a fifth of the time of `toSpliced`.
  holder.assumed = holder.assumed.slice();
  holder.assumed.splice(place, 1);
}
