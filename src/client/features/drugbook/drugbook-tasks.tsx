import { FlaskConical, Scale, Truck } from 'lucide-react';
import { isUnsettled } from '#domain/drugbook/discrepancy';
import { countOf } from '#domain/kernel/text';
import { useClinic, usePathTo } from '../../app/context';
import { Task } from '../../ui/task';
import type { Stock } from './stock';
import { DiscardBy, remainderOf } from './vials/vial-text';

export function DrugbookTasks({ stock }: { stock: Stock }) {
  const pathTo = usePathTo();
  const clinicId = useClinic().id;
  const unsettled = stock.discrepancies.filter(isUnsettled).length;
  const arriving = stock.inTransit.filter(({ toClinicId }) => toClinicId === clinicId).length;
  return (
    <>
      {stock.medicines.flatMap(({ name, vials }) =>
        vials.map((vial) => (
          <Task
            key={vial.id}
            icon={FlaskConical}
            tone={vial.discardBy < stock.now ? 'danger' : 'neutral'}
            title={`Open vial of ${name}: ${remainderOf(vial)}`}
            to={pathTo('drugbook-vials')}
          >
            <DiscardBy vial={vial} now={stock.now} />
          </Task>
        )),
      )}
      {unsettled > 0 && (
        <Task
          icon={Scale}
          tone="danger"
          title={`${countOf(unsettled, 'discrepancy', 'discrepancies')} to look into`}
          to={pathTo('drugbook-discrepancies')}
        >
          The register and the shelf may disagree
        </Task>
      )}
      {arriving > 0 && (
        <Task icon={Truck} title={`${countOf(arriving, 'transfer')} on the way here`} to={pathTo('drugbook')}>
          Confirm what arrives
        </Task>
      )}
    </>
  );
}
