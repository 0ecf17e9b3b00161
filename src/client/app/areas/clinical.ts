import { aftercareSection } from '../../features/aftercare/public';
import { bookingsSection } from '../../features/bookings/public';
import { consentSection, platformConsent } from '../../features/consent/public';
import { dispenseSection } from '../../features/dispense/public';
import { emergenciesSection } from '../../features/emergencies/public';
import { formularySection, platformFormulary } from '../../features/formulary/public';
import { inspectionSection } from '../../features/inspection/public';
import { movingInSection } from '../../features/moving-in/public';
import { patientHistorySection } from '../../features/patient-history/public';
import { patientsSection } from '../../features/patients/public';
import { recallSection } from '../../features/recall/public';
import { scriptsSection } from '../../features/scripts/public';
import { treatmentsSection } from '../../features/treatments/public';
import { joined } from '../screen';

export const patientCare = joined(
  bookingsSection,
  patientsSection,
  patientHistorySection,
  treatmentsSection,
  scriptsSection,
  dispenseSection,
  emergenciesSection,
  recallSection,
  inspectionSection,
);

export const clinicalSetUp = joined(consentSection, aftercareSection, formularySection, movingInSection);

export const platformSetUp = joined(platformConsent, platformFormulary);
