/**
 * Sorts in place and keeps the order of equals, as `sort` does. On the handful of vehicles or actions that a chase has,
 * it takes a fraction of the time that `sort` needs to get started.
 */
export function sortFew<Item>(items: Item[], compare: (a: Item, b: Item) => number): Item[] {
  for (let next = 1; next < items.length; next++) {
    const item = items[next] as Item;
    let place = next;
    for (; place > 0 && compare(items[place - 1] as Item, item) > 0; place--) items[place] = items[place - 1] as Item;
    items[place] = item;
  }
  return items;
}
