import type { User } from '#domain/identity/public';
import type { Pairing, TabletPerson } from '#domain/tablets/public';

/** A key, encrypted under a PIN. */
export interface Sealed {
  salt: Uint8Array<ArrayBuffer>;
  nonce: Uint8Array<ArrayBuffer>;
  rounds: number;
  bytes: Uint8Array<ArrayBuffer>;
}

/** Someone whose PIN works on this tablet with no network. */
export interface Member {
  user: User;
  keyId: string;
  /** Thrown away at the last wrong PIN. */
  sealed: Sealed | undefined;
  failures: number;
}

export interface Tablet extends Pairing {
  /** Everyone at the clinic who had a PIN at the last contact. */
  people: TabletPerson[];
  members: Member[];
  lastUserId?: string;
}

/** On a clinic's tablet its people work at that clinic alone, so no other's records are left on it. */
export function confined(user: User, tablet: Tablet | undefined): User {
  const clinics = user.clinics.filter(({ id }) => id === tablet?.clinicId);
  return clinics.length > 0 ? { ...user, clinics } : user;
}

export const memberOf = (tablet: Tablet | undefined, userId: string) =>
  tablet?.members.find(({ user }) => user.id === userId);

/** Someone may have set a PIN here since the tablet last asked who has one. */
export function peopleOn({ people, members }: Tablet): TabletPerson[] {
  const unlisted = members.filter(({ user }) => !people.some(({ id }) => id === user.id));
  return [
    ...people,
    ...unlisted.map(({ user }) => ({ id: user.id, name: `${user.firstName} ${user.lastName}`, lockedOut: false })),
  ];
}
