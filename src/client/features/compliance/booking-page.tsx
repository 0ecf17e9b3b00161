import { isWithClinic } from '#domain/compliance/status';
import { useClinic } from '../../app/context';
import { ButtonLink } from '../../ui/button';
import { Booking } from './booking';
import { type StepProps, stepScreen } from './step-screen';
import { useStepPath } from './steps';

function BookingPage({ record }: StepProps) {
  const pathOf = useStepPath();
  return (
    <>
      <Booking record={record} timeZone={useClinic().timeZone} />
      {isWithClinic(record) && (
        <ButtonLink look="primary" to={pathOf('compliance-summary', record)}>
          Next: submission
        </ButtonLink>
      )}
    </>
  );
}

export default stepScreen(BookingPage);
