import { readPackageFile } from '../package.ts';
import { html, Markup, type MarkupContent } from './markup.ts';

/** Allows only inline resources, so the browser enforces that a page loads nothing from the network. */
const CONTENT_SECURITY_POLICY =
  "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:";

export interface Page {
  readonly title: string;
  readonly subtitle: string;
  readonly stylesheet: 'replay.css' | 'report.css';
  readonly script?: 'replay.js';
  readonly body: MarkupContent;
}

/** Returns a self-contained HTML document, with its style sheet and its script inlined. */
export function renderPage({ title, subtitle, stylesheet, script, body }: Page): string {
  return html`<!doctype html>
    <html lang="en">
    <head>
      <meta charset="utf-8">
      <meta name="viewport" content="width=device-width, initial-scale=1">
      <meta http-equiv="Content-Security-Policy" content="${CONTENT_SECURITY_POLICY}">
      <link rel="icon" href="data:,">
      <title>${title} · battleship-sim</title>
      <style>${readAsset(stylesheet)}</style>
    </head>
    <body>
      <header><h1>${title}</h1><p>${subtitle}</p></header>
      <main>${body}</main>
      ${script && html`<script>${readAsset(script)}</script>`}
    </body>
    </html>
  `.source;
}

/**
 * Returns a table whose first row holds the column headings. The cell at `nameColumnIndex` is each row's header. Later
 * cells repeat their heading in `data-label`, which the style sheet shows on screens too narrow for columns.
 */
export function renderTable(
  [headings, ...rows]: readonly (readonly MarkupContent[])[],
  className: string,
  nameColumnIndex = 0,
): Markup {
  const renderCell = (content: MarkupContent, columnIndex: number): Markup => {
    if (columnIndex === nameColumnIndex) return html`<th scope="row">${content}</th>`;
    const heading = headings[columnIndex];
    const hasLabel = columnIndex > nameColumnIndex && typeof heading === 'string' && heading !== '';
    return hasLabel ? html`<td data-label="${heading}">${content}</td>` : html`<td>${content}</td>`;
  };
  return html`<div class="scrolls"><table class="${className}">
    <thead><tr>${headings.map((heading) => html`<th scope="col">${heading}</th>`)}</tr></thead>
    <tbody>${rows.map((row) => html`<tr>${row.map(renderCell)}</tr>`)}</tbody>
  </table></div>`;
}

/** Reads a script or a style sheet that build.config.ts has bundled. */
function readAsset(fileName: string): Markup {
  return new Markup(readPackageFile(`dist/pages/${fileName}`));
}
