import { usePathTo } from '../../../app/context';
import { ButtonLink } from '../../../ui/button';
import { Booking } from '../booking';
import { DetailsPage } from './details-page';

export default function ReschedulePage() {
  const pathTo = usePathTo();
  return (
    <DetailsPage>
      {({ timeZone, clinicId, period }, record) => (
        <>
          <Booking record={record} timeZone={timeZone} />
          <ButtonLink to={pathTo('compliance-review', { clinicId, period })}>Open the review</ButtonLink>
        </>
      )}
    </DetailsPage>
  );
}
