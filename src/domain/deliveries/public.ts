import type { Declared } from '../sync/command';
import { attachCreditPhoto, disposeOfPacks, undoArrival } from './afterwards';
import { followRegister } from './follow-register';
import { receiveDelivery } from './receive';

export { arrivals } from './records';
export { countsOf } from './tally';

export const deliveriesWork: Declared = {
  commands: [receiveDelivery, undoArrival, disposeOfPacks, attachCreditPhoto],
  reactions: [followRegister],
};
