import type { ClassicFact } from '../../rules/classic/facts.ts';
import type { Sr3 } from '../../rules/sr3/schema.ts';
import type { Wording } from './names.ts';

export const SR3_WORDING: Wording<Exclude<Sr3['fact'], ClassicFact>> = {
  'sr3-gave-up': ({ vehicle }, names) => `${names.of(vehicle)} gives up`,
};
