import { parseArgs } from 'node:util';
import * as z from 'zod';
import { makeTemplate } from '../support/prepare-databases';
import { addTally, simulate } from './simulate';
import { openStage } from './world';

const { values } = parseArgs({ options: { first: { type: 'string' }, count: { type: 'string' } } });
const whole = z.coerce.number().int().min(1);
const options = z.object({ first: whole.default(1), count: whole.default(1000) }).safeParse(values);
if (!options.success) {
  console.error('--first and --count each take a whole number from 1.');
  process.exit(2);
}
const { first, count } = options.data;

const template = await makeTemplate();
const stage = await openStage(template.image);
const total: Record<string, number> = {};
const failed: number[] = [];
const started = performance.now();
for (let done = 1; done <= count; done += 1) {
  const seed = first + done - 1;
  try {
    addTally(total, await simulate(stage, seed));
  } catch (error) {
    failed.push(seed);
    console.error(count === 1 ? error : String(error));
  }
  if (done % 10 === 0 || done === count) {
    console.log(
      `${done} of ${count} seeds, ${failed.length} failed, ${Math.round((performance.now() - started) / 1000)} s`,
    );
  }
}
await stage.server.stop();
await template.remove();

for (const event of Object.keys(total).toSorted()) console.log(`${String(total[event]).padStart(8)}  ${event}`);
console.log(failed.length > 0 ? `Failed seeds: ${failed.join(', ')}` : 'Every seed passed.');
process.exitCode = failed.length > 0 ? 1 : 0;
