export { bringGiftTo, reinstateGift, reverseGift } from './actions/correct-gift.ts';
export { recordGift } from './actions/record-gift.ts';
export { allFunds } from './queries/funds.ts';
export { givingTotal, givingTotals } from './queries/totals.ts';
export { onlineGiving } from './online/module.ts';
export { giving } from './module.ts';
export { statements } from './statements/module.ts';
export { countBatches } from './batches/batch-queries.ts';
export { countFailingGifts, countRecentFailures } from './online/queries/office-lists.ts';
