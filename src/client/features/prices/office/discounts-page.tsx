import { formatMoney } from '#domain/kernel/money';
import { discounts, listDiscounts, type ShownDiscount } from '#domain/prices/contracts';
import { DISCOUNT_KINDS, reductionText } from '#domain/store/public';
import { DeskList, FamilyPage } from '../../../app/desk';
import { AddLink, EditLink } from '../../../app/editor-page';
import { useApi } from '../../../data/use-api';
import { SelectFilter } from '../../../ui/list-controls';
import { useBrowsing } from '../../../ui/record-list';
import { useUrlState } from '../../../ui/url-state';
import { Detailed, KIND_NAMES, PeriodStatus, PRICES_FAMILY } from './list-parts';

const KINDS = [{ value: '', label: 'All' }, ...DISCOUNT_KINDS.map((value) => ({ value, label: KIND_NAMES[value] }))];

const offerOf = (discount: ShownDiscount) =>
  discount.kind === 'free-shipping' ? (
    <Detailed detail={discount.minimumSpendCents > 0 && `From ${formatMoney(discount.minimumSpendCents)}`}>
      Free delivery
    </Detailed>
  ) : (
    <Detailed detail={discount.minimumQuantity > 1 && `On ${discount.minimumQuantity} or more`}>
      {reductionText(discount)}
    </Detailed>
  );

export default function DiscountsPage() {
  const asked = useUrlState().get('kind');
  const kind = DISCOUNT_KINDS.find((one) => one === asked);
  return (
    <FamilyPage
      family={PRICES_FAMILY}
      subtitle="Offers to every clinic, or to one account level."
      actions={<AddLink screen="store-discount-add">Add a discount</AddLink>}
    >
      <DeskList
        label="Discounts"
        edits={discounts}
        query={useApi(listDiscounts, { ...useBrowsing(), kind }, { keep: true })}
        filters={<SelectFilter name="kind" label="Kind" value={kind ?? ''} options={KINDS} />}
        advice="Add a promotion, a bulk or group discount, or free shipping."
        columns={{
          Discount: (one) => <Detailed detail={KIND_NAMES[one.kind]}>{one.name}</Detailed>,
          Offer: offerOf,
          'Applies to': ({ targetName, levelName }) => (
            <Detailed detail={levelName && `${levelName} accounts only`}>{targetName}</Detailed>
          ),
          Status: (one) => <PeriodStatus of={one} />,
        }}
        actions={({ id, name }) => <EditLink screen="store-discount-edit" values={{ discountId: id }} name={name} />}
      />
    </FamilyPage>
  );
}
