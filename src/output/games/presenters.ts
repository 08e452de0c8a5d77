import type { KindName } from '../../games/kinds.ts';
import { ownBoardPresenter } from './own-board-presenter.ts';
import type { Presenter } from './presenter.ts';
import { royalePresenter } from './royale-presenter.ts';
import { skirmishPresenter } from './skirmish-presenter.ts';

export const PRESENTERS: Record<KindName, Presenter> = {
  'own-board': ownBoardPresenter,
  royale: royalePresenter,
  skirmish: skirmishPresenter,
};
