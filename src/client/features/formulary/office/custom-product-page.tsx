import { useOwner } from '../../../app/use-owner';
import { ProductEditor } from './product-editor';

export default function CustomProductPage() {
  return <ProductEditor organizationId={useOwner('medicines.customise').organizationId} />;
}
