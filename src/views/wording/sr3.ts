import type { Sr3 } from '../../rules/sr3/schema.ts';
import type { Wording } from './names.ts';

export const SR3_WORDING: Wording<Sr3['fact']> = {
  'sr3-gave-up': ({ vehicle }, names) => `${names.of(vehicle)} gives up`,
};
