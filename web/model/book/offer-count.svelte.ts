import { perPage } from '../services.ts';

/** Up to Taraguchi's ten. */
export const OFFER_COUNTS: readonly number[] = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

/** How many fifth moves the person is preparing for. The openings page and the explorer share it. */
export class OfferCount {
  value: number = $state(1);
}

export const useOfferCount = perPage(() => new OfferCount());
