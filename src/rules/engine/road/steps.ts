import { nextLegStep, openTurnStep } from './journey.ts';
import type { RoadRule } from './meeting.ts';
import {
  hazardStep,
  leaveHazardStep,
  meetHazardStep,
  payHazardStep,
  suddenHazardStep,
  takeHazardStep,
  tallyHazardStep,
} from './meeting.ts';
import type { RoadStep } from './route.ts';

export const ROAD_STEPS: { [Kind in RoadStep['kind']]: RoadRule<Kind> } = {
  hazard: hazardStep,
  'sudden-hazard': suddenHazardStep,
  'next-leg': nextLegStep,
  'open-turn': openTurnStep,
  'meet-hazard': meetHazardStep,
  'take-hazard': takeHazardStep,
  'tally-hazard': tallyHazardStep,
  'pay-hazard': payHazardStep,
  'leave-hazard': leaveHazardStep,
};
