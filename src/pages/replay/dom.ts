/** The element must exist. `renderReplayBody` defines the ids. */
export function getElementById<ElementType extends Element = HTMLElement>(id: string): ElementType {
  return document.getElementById(id) as Element as ElementType;
}

export function createSvgElement(
  tag: string,
  attributes: Record<string, string>,
  ...children: (Node | string)[]
): Element {
  const element = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/** Centers `element` in `pane`, unless it is fully visible already. `scrollIntoView` would also scroll the page. */
export function scrollIntoPane(element: Element, pane: Element): void {
  const elementRect = element.getBoundingClientRect();
  const paneRect = pane.getBoundingClientRect();
  if (elementRect.top >= paneRect.top && elementRect.bottom <= paneRect.bottom) return;
  const topMargin = Math.max(0, paneRect.height - elementRect.height) / 2;
  pane.scrollTop += elementRect.top - paneRect.top - topMargin;
}
