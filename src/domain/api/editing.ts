import * as z from 'zod';
import { id } from '../kernel/ids';
import { optionalText } from '../kernel/text';
import { paging, switchValue, wholeNumber } from './lists';

/** For reference records that people edit at a desk, and that are archived instead of deleted. */
export const editable = { _id: z.string(), version: z.int() };

export const withLegacyId = <T extends { id: string }>(record: T) => ({ ...record, _id: record.id });

export const creating = { id: id.optional().meta({ description: 'Send one to make a repeat harmless.' }) };

export const changing = {
  id,
  version: wholeNumber(0, Number.MAX_SAFE_INTEGER)
    .optional()
    .meta({ description: 'The version that was read. If the record has changed since, the answer is 409 `stale`.' }),
};

export const restoring = { active: z.boolean().optional() };

export const browsing = { search: optionalText(100).optional(), archived: switchValue.optional(), ...paging };

/** Left out, it is the caller's own, which for an admin is the platform. */
export const owner = { organizationId: id.optional() };
