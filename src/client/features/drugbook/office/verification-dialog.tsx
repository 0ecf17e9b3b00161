import { type ClinicSummary, verifyDrugbook } from '#domain/drugbook/oversight-contracts';
import { countOf } from '#domain/kernel/text';
import { useApi } from '../../../data/use-api';
import { Dialog, DialogBody } from '../../../ui/dialog';
import { Notice } from '../../../ui/notice';
import { OnlineResult } from '../../../ui/online-result';
import { Loading } from '../../../ui/states';

export function VerificationDialog({ clinic, onClose }: { clinic: ClinicSummary; onClose: () => void }) {
  const query = useApi(verifyDrugbook, { clinicId: clinic.id });
  const result = (
    <OnlineResult query={query}>
      {({ lines, faults }) =>
        faults.length === 0 ? (
          <Notice alert tone="success" title="The register is intact">
            {countOf(lines, 'line')} checked. Each follows from the one before, and the balances add up.
          </Notice>
        ) : (
          faults.map(({ medicineName, number, cause }) => (
            <Notice key={medicineName} alert tone="danger" title={`${medicineName}, line ${number}`}>
              {cause}
            </Notice>
          ))
        )
      }
    </OnlineResult>
  );
  return (
    <Dialog title="Verify the register" subtitle={clinic.name} onClose={onClose}>
      <DialogBody>{query.isFetching ? <Loading>Checking every line</Loading> : result}</DialogBody>
    </Dialog>
  );
}
