import type { ComponentType } from 'react';
import { LoadingPage, WithClinic } from '../../app/clinic-page';
import { type Stock, useStock } from './stock';

/** Makes a screen of a page that needs the chosen clinic's stock. */
export function stockScreen(Content: ComponentType<{ stock: Stock }>): ComponentType {
  function Loaded() {
    const stock = useStock();
    return stock ? <Content stock={stock} /> : <LoadingPage />;
  }
  return function StockScreen() {
    return (
      <WithClinic>
        <Loaded />
      </WithClinic>
    );
  };
}
