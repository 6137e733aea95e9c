import type { Sr5 } from '../../rules/sr5/schema.ts';
import type { Wording } from './names.ts';

export const SR5_WORDING: Wording<Sr5['fact']> = {
  'sr5-gave-up': ({ vehicle }, names) => `${names.of(vehicle)} gives up`,
};
