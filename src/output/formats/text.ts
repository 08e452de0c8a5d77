import type { PublicGameConfig } from '../../games/events.ts';
import { formatClosingLines, formatEvent } from '../event-text.ts';
import type * as ExplanationModule from '../explanation.ts';
import type { Renderer, TextWriter } from '../renderer.ts';
import { TextBoards } from '../text-boards.ts';

interface TextRendererOptions {
  /** Whether to draw the boards between the lines. */
  readonly boards?: boolean;
  /** Set under `--explain`. The caller imports the module, so that other runs do not load it. */
  readonly explanationFormatter?: typeof ExplanationModule;
}

export function createTextRenderer(write: TextWriter, { boards, explanationFormatter }: TextRendererOptions): Renderer {
  let publicConfig: PublicGameConfig | undefined;
  let textBoards: TextBoards | undefined;
  return {
    renderEvent(event) {
      if (event.type === 'setup') {
        publicConfig = event;
        if (boards) textBoards = new TextBoards(event);
      }
      if (textBoards) write(textBoards.processEvent(event));
      const line = formatEvent(event, publicConfig);
      if (line === undefined) return;
      const explanation = explanationFormatter?.formatShotExplanation(event) ?? '';
      write(`${line}${explanation}\n`);
    },
    end({ result }) {
      const finalBoard = textBoards?.flush() ?? '';
      const explanationLines = explanationFormatter?.formatExplanationSummaries(result) ?? [];
      const lines = [...explanationLines, ...formatClosingLines(result, publicConfig)];
      write(`${finalBoard}${lines.join('\n')}\n`);
    },
  };
}
