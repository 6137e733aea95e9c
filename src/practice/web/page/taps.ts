/** A tap that comes just after the page has moved was aimed at what stood there before, so it is ignored. */

/** As long as the slowest double tap or double click. */
const PAUSE_MS = 500;

let timer: ReturnType<typeof setTimeout> | undefined;

export function pauseTaps(): void {
  const { classList } = document.body;
  classList.add('moving');
  clearTimeout(timer);
  timer = setTimeout(() => classList.remove('moving'), PAUSE_MS);
}

/** For what moves the page with no new message: a picture that loads, a list that opens, a notice. */
export function pauseTapsOnResize(elements: Iterable<Element>): void {
  const resizes = new ResizeObserver(pauseTaps);
  for (const element of elements) resizes.observe(element);
}
