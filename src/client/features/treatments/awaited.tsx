type Any = Record<string, unknown>;
export const AdverseEvents = (_: Any) => null;
export const EmergencyButton = (_: Any) => null;
export const PatientScripts = (_: Any) => null;
