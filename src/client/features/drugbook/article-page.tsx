import { use } from 'react';
import { WorkspaceContext } from '../../app/context';
import { PlainPage } from '../../app/plain-page';
import { ButtonLink } from '../../ui/button';

const STEPS = [
  [
    'Sync every tablet.',
    'Open Ampoule on each one, with a network, until it says Up to date. The missing entry is often still on a device.',
  ],
  [
    'Look at held work.',
    'A manager finds it under Review work. It has reached the server, but does not count until it is applied.',
  ],
  ['Count the batch.', 'Include opened stock, the fridge and each treatment room. Have a colleague count it with you.'],
  [
    'Read back through the entries.',
    'Look for a delivery that was never received, a dose under the wrong batch, a misplaced decimal point, or an entry made twice.',
  ],
  [
    'Put the register right.',
    'Add what is missing under the time it really happened, and use Correct on what is wrong. Nothing is erased: a correction adds a reversal and a replacement.',
  ],
  [
    'Close the discrepancy.',
    'A manager notes what was found. If a difference remains, they enter the count, and an adjustment line brings the register to it.',
  ],
];

export default function ArticlePage() {
  const signedIn = use(WorkspaceContext) !== undefined;
  return (
    <PlainPage wide>
      <p>
        This warning appears when a batch goes below zero, a loss is reported, or less of a transfer arrives than was
        sent. It stays until a manager has closed each discrepancy. Keep recording doses in the meantime: what was given
        to a patient always belongs in the register.
      </p>
      <h2 className="text-lg font-semibold">Finding the cause</h2>
      <ol className="list-decimal space-y-3 pl-6">
        {STEPS.map(([step, detail]) => (
          <li key={step}>
            <strong className="font-semibold">{step}</strong> {detail}
          </li>
        ))}
      </ol>
      <h2 className="text-lg font-semibold">If stock may have been lost or stolen</h2>
      <p>
        Tell the clinic’s owner and prescriber straight away. Some states require an immediate report, so check with
        your state’s health department. Ampoule does not make that report, and this page is not legal advice. Once you
        have reported it, mark the discrepancy Reported and note the reference.
      </p>
      <ButtonLink look="primary" to="/drugbook">
        {signedIn ? 'Back to the drugbook' : 'Sign in to the drugbook'}
      </ButtonLink>
    </PlainPage>
  );
}
