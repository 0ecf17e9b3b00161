import type { Declared } from '../sync/command';
import { approveStocktake, cancelStocktake, submitStocktake } from './closing';
import { explainVariance, recordCount, startStocktake } from './counting';

import { followLines } from './variance';

export { startStocktake } from './counting';
export { type StockCount, stockCounts, type Stocktake, stocktakes } from './records';
export { differenceOf, type Stage, STAGE_LABELS, STAGES, stageOf } from './sheet';

export const stocktakeWork: Declared = {
  commands: [startStocktake, recordCount, explainVariance, submitStocktake, cancelStocktake, approveStocktake],

  reactions: [followLines],
};
