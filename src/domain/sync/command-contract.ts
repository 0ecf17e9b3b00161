import * as z from 'zod';
import { defineContract, type Route } from '../api/contract';
import { id } from '../kernel/ids';
import type { Command } from './command';
import { receipt } from './protocol';

/** The REST face of a command: its payload, beside the clinic and an `id` that the caller makes. */
export const commandContract = <Shape extends z.ZodRawShape>(
  command: Command<z.ZodObject<Shape>>,
  route: Route & { name: string; summary: string; aliases?: readonly Route[] },
) => ({
  ...defineContract({
    ...route,
    access: { atClinic: command.capability },
    input: z.object({ ...command.payload.shape, id, clinicId: id }),
    output: receipt,
  }),
  command,
});
