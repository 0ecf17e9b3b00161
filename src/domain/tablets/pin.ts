import * as z from 'zod';
import { invalidField } from '../kernel/refusal';
import { countOf } from '../kernel/text';

export const PIN_LENGTH = 6;
export const PIN_TRIES = 5;
/** Over all of a clinic's tablets, past and present, or pairing again would give a manager guesses without end. */
export const PIN_TRIES_AT_CLINIC = 20;

const SHAPE = `Enter ${PIN_LENGTH} digits.`;

export const pin = z.string({ error: SHAPE }).regex(new RegExp(`^\\d{${PIN_LENGTH}}$`), SHAPE);

const isObvious = (digits: string) =>
  /^(\d{1,3})\1+$/.test(digits) || ['01234567890', '09876543210'].some((run) => run.includes(digits));

export const newPin = pin.refine((digits) => !isObvious(digits), 'Choose a PIN that is not a run or a repeat.');

export const lockedOut = () =>
  invalidField(
    'pin',
    `This PIN is locked on this tablet after ${PIN_TRIES} wrong tries. Sign in with your password, and set your PIN again.`,
    'pin_locked',
  );

export const lockedOutAtClinic = () =>
  invalidField(
    'pin',
    'This PIN has had too many wrong tries at this clinic. Sign in with your password, and set your PIN again.',
    'pin_locked',
  );

export const wrongPin = (failures: number) =>
  failures >= PIN_TRIES
    ? lockedOut()
    : invalidField('pin', `Wrong PIN. ${countOf(PIN_TRIES - failures, 'try', 'tries')} left.`, 'wrong_pin');
