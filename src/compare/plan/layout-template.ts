// The fast path of `LayoutsFile`. The documents that `generate` writes differ only in their `ships: [...]` lists. So one
// document is parsed as YAML and becomes a template, and the others need only a regular expression and a text comparison.
import { isDeepStrictEqual } from 'node:util';
import { assertNoIssues, collectIssues } from '../../core/issue.ts';
import type { Layout, ParsedShip } from '../../core/layout.ts';
import type { GameSpec } from '../../games/game.ts';
import { getGameKind } from '../../games/kinds.ts';
import { getValueAt } from '../../input/config/layer.ts';
import { createLayoutContext } from '../../input/config/layouts.ts';
import type { LayoutEntry } from '../../input/layout/layout-source.ts';
import { parseShips } from '../../input/layout/ship-results.ts';
import type { FixedLayouts } from './plan.ts';

/** Matches a one-line `ships` list whose items are plain or double-quoted strings without commas or escapes. */
const SHIP_LIST_PATTERN = /(?<=^ *ships: )\[((?:(?:[A-Za-z][\w -]*\d|"[^"\\,\r\n]*")(?:, (?=.)|(?=\])))*)\](?=\r?$)/gm;
/** Matches YAML that a template cannot represent: an alias, an anchor or a document end marker. */
const UNSUPPORTED_YAML_PATTERN = /[*&]|\n\.\.\./;

/** The text of a YAML document, split into its lists of ships and the remainder. */
export interface DocumentParts {
  readonly shipLists: readonly (readonly string[])[];
  readonly textWithoutShips: string;
}

export function extractShipLists(text: string): DocumentParts {
  const shipLists: string[][] = [];
  const textWithoutShips = text.replace(SHIP_LIST_PATTERN, (_, items: string) => {
    shipLists.push(items.replaceAll('"', '').split(', '));
    return '[]';
  });
  return { shipLists, textWithoutShips };
}

export class LayoutTemplate {
  private readonly textWithoutShips: string;
  private readonly spec: GameSpec;
  /** The seat that each of a document's ship lists belongs to. */
  private readonly seats: readonly number[];
  /** Stays small, because a board has a limited number of placements. */
  private readonly shipCache = new Map<string, ParsedShip>();

  /**
   * Creates a template from a document for which the YAML parser returned `spec` and `entriesBySeat`. Returns undefined
   * unless `parts` has the same ships as the parser found, and no `fields` change their meaning.
   */
  static tryCreate(
    parts: DocumentParts,
    spec: GameSpec,
    entriesBySeat: readonly (LayoutEntry | undefined)[],
  ): LayoutTemplate | undefined {
    const parsedShipLists = entriesBySeat
      .filter((entry) => entry !== undefined)
      .map(({ layer, path }) => getValueAt(layer.value, [...path, 'ships']));
    if (!isDeepStrictEqual(parsedShipLists, parts.shipLists)) return undefined;
    const hasFields = entriesBySeat.some((entry) => entry && getValueAt(entry.layer.value, [...entry.path, 'fields']));
    if (hasFields || UNSUPPORTED_YAML_PATTERN.test(parts.textWithoutShips)) return undefined;
    const seats = [...entriesBySeat.keys()].filter((seat) => entriesBySeat[seat]);
    return new LayoutTemplate(parts.textWithoutShips, spec, seats);
  }

  private constructor(textWithoutShips: string, spec: GameSpec, seats: readonly number[]) {
    this.textWithoutShips = textWithoutShips;
    this.spec = spec;
    this.seats = seats;
  }

  /**
   * Returns a document's layouts, or undefined if the document does not match the template or a layout is invalid. The
   * caller then falls back to the YAML parser, which reports issues with their locations.
   */
  tryParseLayouts({ shipLists, textWithoutShips }: DocumentParts): FixedLayouts | undefined {
    if (textWithoutShips !== this.textWithoutShips) return undefined;
    return collectIssues([], () =>
      this.spec.players.map((_, seat) => {
        const shipTexts = shipLists[this.seats.indexOf(seat)];
        return shipTexts && this.buildLayout(shipTexts, seat);
      }),
    );
  }

  private buildLayout(shipTexts: readonly string[], seat: number): Layout | undefined {
    const { spec } = this;
    const parseShip = (text: string): ParsedShip => {
      const { ships, issues } = parseShips(
        [{ at: text, getLocation: () => undefined }],
        createLayoutContext(spec, seat),
      );
      assertNoIssues(issues);
      return ships[0];
    };
    const ships = shipTexts.map((text) => this.shipCache.getOrInsertComputed(text, parseShip));
    return getGameKind(spec).buildLayout({ player: spec.players[seat].name, ships, isIncomplete: false }, spec, seat);
  }
}
