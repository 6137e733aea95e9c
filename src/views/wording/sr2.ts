import type { ClassicFact } from '../../rules/classic/facts.ts';
import type { Sr2 } from '../../rules/sr2/schema.ts';
import type { Wording } from './names.ts';

export const SR2_WORDING: Wording<Exclude<Sr2['fact'], ClassicFact>> = {
  'sr2-gave-up': ({ vehicle }, names) => `${names.of(vehicle)} gives up`,
};
