import type { Rules } from '@property-tycoon/engine';
import * as z from 'zod';
import { MAX_MONEY } from '../board-limits';

export const presetSchema = z.enum(['tycoon', 'boxed', 'classic']);

export const rulesSchema = z.strictObject({
  startingCash: z.int().min(0).max(MAX_MONEY),
  dealtDeeds: z.int().min(0).max(4),
  lapBeforeBuying: z.boolean(),
  goBonus: z.int().min(0).max(MAX_MONEY),
  auctions: z.boolean(),
  auctionFloor: z.int().min(0).max(1000),
  housesBeforeHotel: z.literal([4, 5]),
  limitedBuildings: z.boolean(),
  buildBeforeRoll: z.boolean(),
  buildingRefund: z.int().min(0).max(100),
  mortgageInterest: z.int().min(0).max(1000),
  sellDeedsToBank: z.boolean(),
  trading: z.boolean(),
  jail: z.enum(['wait', 'doubles']),
  activeInJail: z.boolean(),
  freeParking: z.enum(['none', 'fines', 'finesAndTaxes']),
  bankruptTo: z.enum(['bank', 'creditor']),
}) satisfies z.ZodType<Rules>;
