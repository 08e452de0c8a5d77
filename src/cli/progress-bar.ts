import { clearScreenDown } from 'node:readline';
import type { Options as BarOptions } from 'cli-progress';
import type { ProgressTracker } from '../compare/progress-tracker.ts';
import { replaceControlCharacters } from '../core/control-characters.ts';
import { formatCount, formatInteger } from '../core/text-format.ts';

export interface ProgressBar {
  update(progress: ProgressTracker): void;
  stop(): void;
}

/** The bar appears only after this delay, so that a short run does not flicker. */
const START_DELAY_MS = 300;

const COMMON_OPTIONS: BarOptions = {
  formatValue: (value, _options, type) => (type === 'value' || type === 'total' ? formatInteger(value) : String(value)),
  etaBuffer: 200,
  clearOnComplete: true,
  linewrap: true,
};

const FIXED_LENGTH_LAYOUT: BarOptions = {
  format: '{bar} {percentage}%  {value} of {total} games  {forfeits}{eta_formatted} left',
  barsize: 16,
};

/** With `--stop-early` the final game count is unknown, so there is no percentage or time estimate. */
const STOP_EARLY_LAYOUT: BarOptions = { format: '{bar} {value} games  {forfeits}{standing}', barsize: 10 };

/** Returns a progress bar on stderr, which does nothing unless stderr is a terminal with cursor control. */
export async function createProgressBar({ stopEarly }: { readonly stopEarly?: boolean }): Promise<ProgressBar> {
  if (!process.stderr.isTTY || process.env.TERM === 'dumb') return { update() {}, stop() {} };
  const { default: cliProgress } = await import('cli-progress');
  const layout = stopEarly ? STOP_EARLY_LAYOUT : FIXED_LENGTH_LAYOUT;
  // An estimate that is unknown or too large is the string `NULL` or `INF`, despite its declared type.
  const formatTime: BarOptions['formatTime'] = (seconds, ...rest) =>
    Number.isFinite(seconds) ? cliProgress.Format.TimeFormat(seconds, ...rest) : '?';
  const bar = new cliProgress.SingleBar(
    { ...COMMON_OPTIONS, ...layout, formatTime },
    cliProgress.Presets.shades_classic,
  );
  const creationTimeMs = performance.now();
  let isStarted = false;
  return {
    update(progress) {
      const { playedCount, gameCount, interimStatus = '' } = progress;
      const payload = { forfeits: formatForfeitField(progress), standing: interimStatus };
      if (isStarted) {
        bar.update(playedCount, payload);
      } else if (performance.now() - creationTimeMs > START_DELAY_MS) {
        isStarted = true;
        bar.start(gameCount, playedCount, payload);
      }
    },
    stop() {
      if (!bar.isActive) return;
      bar.stop();
      // The `^C` that a terminal echoes after a full-width bar wraps, so the bar's last frame is on the next line.
      clearScreenDown(process.stderr);
    },
  };
}

/** Returns the total with a separator after it, such as `3 forfeits (./a.js)`, or an empty string if there are none. */
function formatForfeitField(progress: ProgressTracker): string {
  const forfeits = progress.listForfeits();
  if (forfeits.length === 0) return '';
  const totalCount = forfeits.reduce((total, { forfeitCount }) => total + forfeitCount, 0);
  const otherStrategies = forfeits.length > 1 ? ` and ${forfeits.length - 1} more` : '';
  const strategyName = replaceControlCharacters(forfeits[0].strategyName);
  return `${formatCount(totalCount, 'forfeit')} (${strategyName}${otherStrategies})  `;
}
