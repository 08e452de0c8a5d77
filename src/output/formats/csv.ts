import type { GameEvent, ShotEvent } from '../../games/events.ts';
import type { ShotExplanation } from '../../games/own-board/explanation.ts';
import { createCsvEscaper } from '../csv.ts';
import type { Renderer, TextWriter } from '../renderer.ts';
import { OmissionTracker } from './csv-omissions.ts';

const SHOT_HEADER = 'shot,player,target,cell,x,y,result,ship,torpedo,nearby,day,room';
const EXPLANATION_HEADER = ',chance,best,best_chance,estimate,wasted';

/**
 * Writes one row for each shot. A final marker row follows if `--moves` would otherwise parse the rows as a different
 * game (see `OmissionTracker`).
 */
export function createCsvRenderer(write: TextWriter, { explain }: { readonly explain?: boolean }): Renderer {
  const escapeField = createCsvEscaper();
  const shotCounter = new ShotCounter();
  const omissionTracker = new OmissionTracker();
  let isView = false;
  let day: number | '' = '';

  const formatShotFields = (shot: ShotEvent): string => {
    const { player, target, cell = '', x = '', y = '', result, ship, torpedo = false, nearby = '', room } = shot;
    return (
      `${shotCounter.getCount(player)},${escapeField(player)},${escapeField(target)},${cell},${x},${y},` +
      `${result},${escapeField(ship)},${torpedo},${nearby},${day},${escapeField(room)}`
    );
  };
  const writeRow = (shotFields: string, explanation?: ShotExplanation): void =>
    write(`${shotFields}${explain ? formatExplanationFields(explanation) : ''}\n`);

  write(`${SHOT_HEADER}${explain ? EXPLANATION_HEADER : ''}\n`);
  return {
    open({ viewer }) {
      isView = viewer !== undefined;
    },
    renderEvent(event) {
      omissionTracker.addEvent(event);
      shotCounter.addEvent(event);
      if (event.type === 'dawn') day = event.day;
      if (event.type === 'shot') writeRow(formatShotFields(event), event.explanation);
    },
    end({ result }) {
      const hasHiddenVolley = isView && result.shotsLeft !== undefined;
      const marker = omissionTracker.getMarker(hasHiddenVolley);
      // The marker goes in the `result` column, and every other field is empty.
      if (marker) writeRow(`,,,,,,${marker},,,,,`);
    },
  };
}

/** Returns the fields under `EXPLANATION_HEADER`, which are empty for a row without an explanation. */
function formatExplanationFields(explanation: Partial<ShotExplanation> = {}): string {
  const { chance, best, bestChance, estimate, wasted } = explanation;
  return `,${[chance, best, bestChance, estimate, wasted].join(',')}`;
}

/** Tracks the `shot` column: each player's number of counted shots in the current game. */
class ShotCounter {
  private readonly countsByPlayer = new Map<string, number>();

  addEvent(event: GameEvent): void {
    switch (event.type) {
      case 'shot':
        if (event.counted !== false) this.addToCount(event.player, 1);
        break;
      case 'undo':
        this.addToCount(event.shooter, -1);
        break;
      case 'loaded': {
        // A `loaded` event has no `player`, but each of its marks names the only shooter.
        const shooter = event.marks.at(-1)?.player;
        if (shooter !== undefined) this.addToCount(shooter, event.shots);
        break;
      }
      case 'started':
        for (const player of event.players) this.countsByPlayer.delete(player);
        break;
    }
  }

  getCount(player: string): number {
    return this.countsByPlayer.get(player) ?? 0;
  }

  private addToCount(player: string, delta: number): void {
    this.countsByPlayer.set(player, this.getCount(player) + delta);
  }
}
