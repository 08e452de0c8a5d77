import { collectIssues, type Issue } from '../core/issue.ts';
import { tryParseJson } from '../core/json.ts';
import type { Layout } from '../core/layout.ts';
import { collapseWhitespace } from '../core/text-format.ts';
import type { GameSpec } from '../games/game.ts';
import { createValueLayer } from '../input/config/layer.ts';
import { loadLayout } from '../input/config/layouts.ts';
import { LAYOUT_FILE_SCHEMA } from '../input/config/schema.ts';
import { parseWithSchema } from '../input/config/schema-validation.ts';
import { validateLayoutFile } from '../input/config/validators.ts';
import { describeReply } from './describe-reply.ts';
import { Forfeit } from './forfeit.ts';

/**
 * Parses a strategy's `reply` to a fleet turn: a list of ships, as an array or as JSON text, or `random`.
 * Returns undefined for `random`. Throws a `Forfeit` unless the list is a valid layout for `seat`.
 */
export function parseFleetReply(reply: unknown, spec: GameSpec, seat: number): Layout | undefined {
  const ships = typeof reply === 'string' ? (tryParseJson(reply) ?? reply.trim()) : reply;
  if (ships === 'random') return undefined;
  if (!Array.isArray(ships)) {
    const detail = `${describeReply(reply)} is neither a JSON list of ships nor "random"`;
    throw new Forfeit({ kind: 'illegal fleet', detail });
  }
  const issues: Issue[] = [];
  const layout = collectIssues(issues, () => {
    const layer = parseWithSchema(createValueLayer({ ships }), LAYOUT_FILE_SCHEMA, validateLayoutFile);
    return loadLayout({ layer, path: [] }, spec, seat, '.');
  });
  if (!layout) throw new Forfeit({ kind: 'illegal fleet', detail: collapseWhitespace(issues[0].message) });
  return layout;
}
