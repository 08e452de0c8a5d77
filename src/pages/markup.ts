const INDENTED_NEWLINE_PATTERN = /\n\s*/g;
const SPECIAL_CHARACTER_PATTERN = /[&<>"']/g;
/** Shorter results are copied, because the nodes of a rope would take several times the memory of its text. */
const MIN_ROPE_LENGTH = 65_536;

/** The literals of each template, without their indentation. */
const literalsByTemplate = new WeakMap<TemplateStringsArray, string[]>();

/** Trusted HTML, which `html` interpolates without escaping. */
export class Markup {
  readonly source: string;

  constructor(source: string) {
    this.source = source;
  }
}

/** A value that `html` can interpolate. Arrays are concatenated, and `false` and `undefined` produce no output. */
export type MarkupContent = Markup | string | number | false | undefined | readonly MarkupContent[];

/** A template tag that escapes every interpolated value except `Markup`, and removes the template's indentation. */
export function html(template: TemplateStringsArray, ...values: MarkupContent[]): Markup {
  const literals = literalsByTemplate.getOrInsertComputed(template, removeIndentation);
  const parts = literals.map((literal, index) => literal + renderContent(values[index]));
  return new Markup(concatenateStrings(parts));
}

/** Embeds `json` in a script element. Each `<` is escaped, so that `</script>` in the data cannot close it. */
export function renderJsonScript(id: string, json: string): Markup {
  return html`<script type="application/json" id="${id}">${new Markup(json.replaceAll('<', '\\u003c'))}</script>`;
}

function removeIndentation(template: TemplateStringsArray): string[] {
  return template.map((literal) => literal.replace(INDENTED_NEWLINE_PATTERN, '\n'));
}

function renderContent(content: MarkupContent): string {
  if (content instanceof Markup) return content.source;
  if (typeof content === 'object') return concatenateStrings(content.map(renderContent));
  if (content === false || content === undefined) return '';
  return String(content).replace(SPECIAL_CHARACTER_PATTERN, (character) => `&#${character.charCodeAt(0)};`);
}

/**
 * For a long result, uses `+`, for which V8 builds a rope, instead of `join`, which copies. A recording of many
 * megabytes passes through several nested templates.
 */
function concatenateStrings(strings: readonly string[]): string {
  const totalLength = strings.reduce((sum, { length }) => sum + length, 0);
  if (totalLength < MIN_ROPE_LENGTH) return strings.join('');
  return strings.reduce((result, string) => result + string, '');
}
