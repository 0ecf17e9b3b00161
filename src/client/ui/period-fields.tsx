import { PLATFORM_ZONE, wallTime } from '#domain/kernel/dates';
import { instantOfWallTime } from '#domain/kernel/periods';
import { type Codec, maybe } from './codecs';
import { FieldRow, TextField } from './fields';

export const STORE_TIME = maybe({
  show: (stored) => (typeof stored === 'string' ? wallTime(stored, PLATFORM_ZONE) : ''),
  read(typed) {
    const value = instantOfWallTime(typed, PLATFORM_ZONE);
    return value ? { value } : { problem: 'There is no such time in Sydney.' };
  },
} satisfies Codec);

export const PeriodFields = () => (
  <FieldRow>
    <TextField name="startsAt" label="Starts" type="datetime-local" optional hint="Sydney time. Left blank, at once." />
    <TextField name="endsAt" label="Ends" type="datetime-local" optional hint="Left blank, it never ends." />
  </FieldRow>
);
