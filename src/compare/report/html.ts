import { formatCount, formatInteger } from '../../core/text-format.ts';
import { html, type Markup } from '../../pages/markup.ts';
import { renderPage } from '../../pages/page.ts';
import type { Comparison, Details, VersusComparison } from '../comparison.ts';
import { describeDensityFallbacks } from '../plan/expert-play.ts';
import type { Manifest } from '../plan/manifest.ts';
import { rankStrategies } from '../score/ranking.ts';
import { clampEstimates } from '../score/score-range.ts';
import { EVEN_WIN_RATE } from '../score/statistics.ts';
import { createForfeitsSection, createKeptGamesSection } from './html/bot-sections.ts';
import { renderCdfCharts } from './html/cdf-chart.ts';
import { renderHeatMap } from './html/heat-map.ts';
import { renderIntervalChart } from './html/interval-chart.ts';
import { renderRankingTable } from './html/ranking-table.ts';
import { type ReportSection, renderSections } from './html/sections.ts';
import { abbreviateStrategyNames } from './html/short-names.ts';
import { renderWinMatrix } from './html/win-matrix.ts';
import { describeEloOrder, describeUnadjustedStrategies, describeUnfinishedGames } from './notes.ts';
import { describeRun } from './run-description.ts';
import { getPlayedGameCount } from './sample-size.ts';
import { describeStopReason } from './stop-reason.ts';
import { formatVerdicts, listReportedTests } from './verdicts.ts';

/** With more strategies than this, the sections after the ranking start collapsed. */
const MAX_STRATEGY_COUNT_FOR_OPEN_SECTIONS = 12;

/** Renders `report.html`, a self-contained page with no script. A section with no content is omitted. */
export function renderHtmlReport(originalComparison: Comparison): string {
  const { comparison, nameTemplates } = abbreviateStrategyNames(clampEstimates(originalComparison));
  const { run, summary, details } = comparison;
  const rankedDetails = rankStrategies(comparison).map(({ strategyIndex }) => details[strategyIndex]);
  const sections = [
    createRankingSection(comparison, nameTemplates),
    comparison.versus ? createWinMatrixSection(comparison) : createCdfSection(rankedDetails, run),
    createDifferencesSection(comparison),
    createForfeitsSection(rankedDetails),
    createKeptGamesSection(rankedDetails, run),
    createHeatMapsSection(rankedDetails, run),
    createRunSection(originalComparison),
  ].filter((section) => section !== undefined);
  const stopReason = describeStopReason(comparison);
  return renderPage({
    title: formatTitle(comparison),
    subtitle: formatSubtitle(comparison),
    stylesheet: 'report.css',
    body: [
      stopReason && html`<p class="card stop-reason">${stopReason}</p>`,
      renderSections(sections, { isCollapsed: summary.length > MAX_STRATEGY_COUNT_FOR_OPEN_SECTIONS }),
    ],
  });
}

function formatTitle({ summary, run: { against } }: Comparison): string {
  if (summary.length === 1) return `Results for ${summary[0].strategy}`;
  if (against === undefined) return `${summary.length} strategies compared`;
  const challengers = summary.toSpliced(against, 1);
  const subject = challengers.length === 1 ? challengers[0].strategy : `${challengers.length} strategies`;
  return `${subject} against ${summary[against].strategy}`;
}

function formatSubtitle(comparison: Comparison): string {
  const { config, seed } = comparison.run;
  const gameCount = getPlayedGameCount(comparison);
  const sample = comparison.versus
    ? `${formatCount(gameCount, 'game pair')} per pairing`
    : `${formatCount(gameCount, 'game')} each`;
  return `${config.preset} · ${config.board.rows}×${config.board.columns} · ${sample} · seed ${seed}`;
}

function createRankingSection(comparison: Comparison, nameTemplates: readonly string[]): ReportSection {
  const ranking = rankStrategies(comparison);
  const rows = ranking.map(({ strategy, estimate, interval }) => ({ label: strategy, value: estimate, interval }));
  const chart = comparison.versus
    ? renderIntervalChart(rows, 'rate', EVEN_WIN_RATE)
    : renderIntervalChart(rows, 'shots');
  const measure = comparison.versus
    ? 'Win rate, counting a draw as half a win'
    : `Mean shots to win${describeAdjustment(ranking)}`;
  const hasIntervals = ranking.some(({ interval }) => interval);
  const intervalClause = hasIntervals ? 'with 95% intervals' : 'on too small a sample for intervals';
  const sentences = [
    `${measure}, ${intervalClause}. Best first.`,
    ...describeEloOrder(comparison),
    describeFailureScoring(comparison),
    comparison.run.removesLuck && 'An adjusted score is the raw score plus the estimated shots that luck saved.',
    ...describeUnadjustedStrategies(comparison),
    ...describeDensityFallbacks(comparison.run),
    nameTemplates.length > 0 && `Names are shortened from ${nameTemplates.join(' and ')}`,
  ];
  return {
    id: 'ranking',
    heading: 'Ranking',
    explanation: sentences.filter(Boolean).join(' '),
    content: [chart, renderRankingTable(comparison), renderList(describeUnfinishedGames(comparison), 'unfinished')],
  };
}

function renderList(items: readonly string[], className: string): Markup | undefined {
  if (items.length === 0) return undefined;
  return html`<ul class="${className}">${items.map((item) => html`<li>${item}</li>`)}</ul>`;
}

/** Returns the clause that states whether all, some or none of `estimates` are adjusted for luck. */
function describeAdjustment(estimates: readonly { readonly isAdjusted: boolean }[]): string {
  const adjustedCount = estimates.filter(({ isAdjusted }) => isAdjusted).length;
  if (adjustedCount === 0) return '';
  return adjustedCount === estimates.length ? ', adjusted for luck' : ', adjusted for luck where possible';
}

/** Returns a sentence on how forfeits and solo games without a win are scored, if the run has any. */
function describeFailureScoring({ versus, summary, run }: Comparison): string | undefined {
  if (versus) return summary.some(({ forfeits }) => forfeits > 0) ? 'A forfeit counts as a loss.' : undefined;
  if (summary.every(({ finished, games }) => finished === games)) return undefined;
  return `A game that is forfeited or not won scores ${formatInteger(run.cap + 1)}.`;
}

function createWinMatrixSection(comparison: VersusComparison): ReportSection {
  const explanation = "Each row's win rate against each column. An arrow marks a significant difference.";
  return { id: 'win-matrix', heading: 'Win matrix', explanation, content: renderWinMatrix(comparison) };
}

function createCdfSection(rankedDetails: readonly Details[], { cap }: Manifest): ReportSection | undefined {
  const detailsWithWins = rankedDetails.filter(({ histogram }) => histogram.some(([score]) => score <= cap));
  if (detailsWithWins.length === 0) return undefined;
  const explanation = 'The percentage of games won within each number of shots. Further left is better.';
  return { id: 'shots-to-win', heading: 'Shots to win', explanation, content: renderCdfCharts(detailsWithWins, cap) };
}

function createDifferencesSection(comparison: Comparison): ReportSection | undefined {
  const { versus } = comparison;
  const tests = listReportedTests(comparison);
  if (tests.length === 0) return undefined;
  const rows = tests.map(({ leader, trailer, estimate, interval, isSignificant }) => ({
    label: `${leader} vs ${trailer}`,
    value: estimate,
    interval,
    isHollow: !isSignificant,
  }));
  const measure = versus
    ? 'Win rate of the first strategy'
    : `Shots per game that the first strategy saves${describeAdjustment(tests)}`;
  const explanation = `${measure}, on the same layouts. A hollow dot marks a difference that is not significant.`;
  const content = [
    versus ? renderIntervalChart(rows, 'rate', EVEN_WIN_RATE) : renderIntervalChart(rows, 'shots', 0),
    renderList(formatVerdicts(tests, comparison), 'verdicts'),
  ];
  return { id: 'differences', heading: 'Paired differences', explanation, content };
}

function createHeatMapsSection(rankedDetails: readonly Details[], { config }: Manifest): ReportSection | undefined {
  const { board } = config;
  const detailsWithMaps = rankedDetails.filter(({ mappedGames }) => mappedGames > 0);
  if (detailsWithMaps.length === 0) return undefined;
  const firstGameCount = detailsWithMaps[0].mappedGames;
  const showsGameCount = detailsWithMaps.some(({ mappedGames }) => mappedGames !== firstGameCount);
  const sample = showsGameCount ? 'the number of games beside each name' : formatCount(firstGameCount, 'game');
  return {
    id: 'heat-maps',
    heading: 'Shot heat maps',
    explanation: `Shots per game at each cell, over ${sample}. Forfeited games are not counted. Each map has its own scale.`,
    content: html`<div class="maps" style="--shape:${(board.columns / board.rows).toFixed(2)}">
      ${detailsWithMaps.map((details) => renderHeatMap(details, board, { showsGameCount }))}
    </div>`,
  };
}

function createRunSection(comparison: Comparison): ReportSection {
  const { run } = comparison;
  // A new output directory keeps a repeat from overwriting this run, and keeps the page independent of its own path.
  const repeatCommand = run.shard ? run.command : `${run.command} --out repeat-${run.seed}`;
  const fields = describeRun(comparison).map(({ label, text }) => html`<dt>${label}</dt><dd>${text}</dd>`);
  return {
    id: 'run-details',
    heading: 'Run details',
    explanation: `Played by battleship-sim ${run.version}.`,
    content: html`<dl class="facts">${fields}<dt>Repeat</dt><dd><pre>${repeatCommand}</pre></dd></dl>`,
  };
}
