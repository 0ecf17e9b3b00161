type Any = Record<string, unknown>;
export const AftercarePanel = (_: Any) => null;
export const SignedForms = (_: Any) => null;
export const TreatmentForms = (_: Any) => null;
export const AdverseEvents = (_: Any) => null;
export const EmergencyButton = (_: Any) => null;
export const PatientScripts = (_: Any) => null;
