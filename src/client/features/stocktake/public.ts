import { ClipboardList } from 'lucide-react';
import { lazy } from 'react';
import { defineScreen, type Section } from '../../app/screen';

export { StocktakeTasks } from './stocktake-tasks';

const floor = { capability: 'drugbook.read', offline: true } as const;
const list = defineScreen({ ...floor, name: 'stocktakes', title: 'Stocktakes', load: () => import('./list-page') });
const sheet = defineScreen({
  ...floor,
  parent: 'stocktakes',
  name: 'stocktake',
  title: 'Stocktake',
  load: () => import('./sheet-page'),
});

export const stocktake: Section = {
  routes: { stocktake: list, 'stocktake/:stocktakeId': sheet },
  menu: [{ label: 'Stock', items: [{ screen: list, label: 'Stocktake', icon: ClipboardList, floor: true }] }],
};

/** For another feature's screen, inside `WithClinic`, for a user who may read the drugbook. */
export const StocktakeSheet = lazy(() => import('./sheet'));
