import type { Types } from '../engine/chase/model.ts';
import type { Wounds } from './combat/monitor.ts';

/** What SR2 and SR3 have in common, for the rules that serve both. */
export interface Classic extends Types {
  personStats: { skill: number; karma: number };
  personTrack: Wounds;
}
