export const ROLES = [
  'superAdmin',
  'admin',
  'orgOwner',
  'franchise',
  'subFranchise',
  'doctorClinic',
  'dermaSpecialist',
  'clinic',
  'subClinic',
  'doctor',
  'nurse',
  'basic',
  'supplier',
] as const;
export type Role = (typeof ROLES)[number];

export const PERMISSIONS = [
  'Shop',
  'Drug',
  'CustomConsentForm',
  'CustomProduct',
  'Clinic',
  'Staff',
  'Insights',
] as const;
export type Permission = (typeof PERMISSIONS)[number];

export const PROFESSIONS = ['nurse', 'nurse-practitioner', 'doctor'] as const;
export type Profession = (typeof PROFESSIONS)[number];

export const prescribes = (profession: Profession | null) =>
  profession === 'doctor' || profession === 'nurse-practitioner';

/** Which clinics a role reaches: all, its organisation's (and associated ones), those it is assigned to, or none. */
export const REACH: Record<Role, 'platform' | 'organisation' | 'assigned' | 'none'> = {
  superAdmin: 'platform',
  admin: 'platform',
  orgOwner: 'organisation',
  franchise: 'organisation',
  subFranchise: 'organisation',
  doctorClinic: 'organisation',
  dermaSpecialist: 'organisation',
  clinic: 'assigned',
  subClinic: 'assigned',
  doctor: 'assigned',
  nurse: 'assigned',
  basic: 'assigned',
  supplier: 'none',
};
