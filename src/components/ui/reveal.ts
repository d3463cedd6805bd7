/** Once the change has been drawn, scrolls just far enough to show each element in turn. The last one wins. */
export function reveal(
  find: () => (Element | null | undefined)[],
  block: ScrollLogicalPosition = 'nearest',
): void {
  requestAnimationFrame(() => find().forEach((element) => element?.scrollIntoView({ block })));
}
