import { html, type Markup, type MarkupContent } from '../../../pages/markup.ts';

export interface ReportSection {
  /** The URL fragment of the section. */
  readonly id: string;
  readonly heading: string;
  readonly explanation: string;
  readonly content: MarkupContent;
}

/** Renders a table of contents, followed by `sections`. With `isCollapsed`, only the first section starts expanded. */
export function renderSections(sections: readonly ReportSection[], { isCollapsed }: { isCollapsed: boolean }): Markup {
  const links = sections.map(({ id, heading }) => html`<li><a href="#${id}">${heading}</a></li>`);
  return html`<nav aria-label="Contents"><ul class="links">${links}</ul></nav>
    ${sections.map((section, index) => renderSection(section, { isOpen: index === 0 || !isCollapsed }))}`;
}

/** The link target is inside the `<details>`, because a browser expands one to reveal the target of a fragment. */
function renderSection({ id, heading, explanation, content }: ReportSection, { isOpen }: { isOpen: boolean }): Markup {
  return html`<details class="card" ${isOpen && 'open'}><summary><h2>${heading}</h2></summary>
    <p class="explanation" id="${id}">${explanation}</p>${content}
  </details>`;
}
