import { PLATFORM_ID } from '#domain/kernel/ids';
import { ProductEditor } from './product-editor';

export default function ProductPage() {
  return <ProductEditor organizationId={PLATFORM_ID} />;
}
