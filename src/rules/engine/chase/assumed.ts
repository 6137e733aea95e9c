/** The field is no longer assumed. The list is replaced, since copies of a seat share it. */
export function noteGiven(holder: { assumed: string[] }, key: string): void {
  const place = holder.assumed.indexOf(key);
  if (place >= 0) holder.assumed = holder.assumed.toSpliced(place, 1);
}
