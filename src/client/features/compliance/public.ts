import { CalendarClock, ListChecks, ShieldCheck, SlidersHorizontal } from 'lucide-react';
import { lazy } from 'react';
import { defineScreen, type MenuItem, type Section } from '../../app/screen';

const floor = { capability: 'compliance.record', offline: true } as const;
const step = { ...floor, parent: 'compliance' };
const office = { capability: 'compliance.review', offline: false } as const;

const home = defineScreen({ ...floor, name: 'compliance', title: 'Compliance', load: () => import('./home-page') });
const photos = defineScreen({
  ...step,
  name: 'compliance-photos',
  title: 'Photos and videos',
  load: () => import('./photos-page'),
});
const stocktake = defineScreen({
  ...step,
  name: 'compliance-stocktake',
  title: 'Compliance stocktake',
  load: () => import('./stocktake-page'),
});
const booking = defineScreen({
  ...step,
  name: 'compliance-booking',
  title: 'Book the review',
  load: () => import('./booking-page'),
});
const summary = defineScreen({
  ...step,
  name: 'compliance-summary',
  title: 'Submission',
  load: () => import('./summary-page'),
});

const queue = defineScreen({
  ...office,
  name: 'compliance-queue',
  title: 'Compliance reviews',
  load: () => import('./office/queue-page'),
});
const review = defineScreen({
  ...office,
  parent: 'compliance-queue',
  name: 'compliance-review',
  title: 'Review',
  load: () => import('./office/review-page'),
});
const reschedule = defineScreen({
  ...office,
  parent: 'compliance-queue',
  name: 'compliance-reschedule',
  title: 'Reschedule a review',
  load: () => import('./office/reschedule-page'),
});
const slots = defineScreen({
  ...office,
  name: 'compliance-slots',
  title: 'Review slots',
  load: () => import('./office/slots-page'),
});
const settings = defineScreen({
  ...office,
  capability: 'platform.configure',
  name: 'compliance-settings',
  title: 'Compliance set-up',
  load: () => import('./office/settings-page'),
});

const ONE = 'compliance/:clinicId';

const steps = {
  [`${ONE}/upload`]: photos,
  [`${ONE}/step/image/upload`]: photos,
  [`${ONE}/stocktake/:complianceId`]: stocktake,
  [`${ONE}/step/booking`]: booking,
};

const reviewing = { compliance: queue, 'compliance/slots': slots, [`${ONE}/review`]: review };

const reviewItems: MenuItem[] = [
  { screen: queue, label: 'Reviews', icon: ListChecks },
  { screen: slots, label: 'Review slots', icon: CalendarClock },
];

const menuOf = (...items: MenuItem[]) => [{ label: 'Compliance', items }];

export const clinicCompliance: Section = {
  routes: { compliance: home, ...steps, [`${ONE}/reschedule/booking`]: booking, [`${ONE}/review`]: summary },
  menu: [{ label: 'Clinic', items: [{ screen: home, label: 'Compliance', icon: ShieldCheck }] }],
};

/** An admin reviews, and may also do a clinic's part for it. */
export const adminCompliance: Section = {
  routes: {
    ...reviewing,
    ...steps,
    'compliance/clinic': home,
    [`${ONE}/reschedule/booking`]: reschedule,
    [`${ONE}/submit`]: summary,
  },
  menu: menuOf(...reviewItems, { screen: home, label: 'This clinic', icon: ShieldCheck }),
};

export const platformCompliance: Section = {
  routes: { ...reviewing, 'compliance/setup': settings, [`${ONE}/reschedule`]: reschedule },
  menu: menuOf(...reviewItems, { screen: settings, label: 'Checklist and dates', icon: SlidersHorizontal }),
};

export const ComplianceTasks = lazy(() => import('./tasks'));
