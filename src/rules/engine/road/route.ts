/** The stored form of a route, which scenes and saved encounters hold too, and of the road in a chase. */

import * as z from 'zod';
import { LIMITS } from '../../limits.ts';
import { GRADES } from '../chase/effects.ts';
import { id, tagged } from '../chase/kinds.ts';
import { HAZARD_KEYS, PRICES, SETTINGS } from './hazards.ts';

const name = z.string().min(1).max(LIMITS.nameLength).optional();
/** The GM who typed the name, which goes when they are erased. */
const author = z.string().optional();

/** `normal` and `light` are the same step, which the editions call by different names. */
export const ROUTE_TERRAINS = ['open', 'normal', 'light', 'restricted', 'tight'] as const;
export type RouteTerrain = (typeof ROUTE_TERRAINS)[number];
export const ENVIRONMENTS = ['speed', 'handling'] as const;

const madeUpSchema = z.object({
  name,
  author,
  grade: z.enum(GRADES),
  price: z.enum(PRICES),
  /** A barrier of no common material, such as a spell. It takes the place of the price. */
  barrier: z.object({ structure: z.int(), armor: z.int(), rating: z.int() }).optional(),
});

/** A row of the table by its key, or a hazard that someone has made up. */
export const hazardSchema = z.union([z.enum(HAZARD_KEYS), madeUpSchema]);
export type Hazard = z.infer<typeof hazardSchema>;

/** What is left out follows from the setting. The hazard is met as the leg's last turn opens, but never its first. */
const legSchema = z.object({
  name,
  author,
  setting: z.enum(SETTINGS),
  terrain: z.enum(ROUTE_TERRAINS).optional(),
  environment: z.enum(ENVIRONMENTS).optional(),
  turns: z.int().min(1).max(LIMITS.legTurns).optional(),
  hazard: hazardSchema.optional(),
});
export type Leg = z.infer<typeof legSchema>;

/** One of these legs is driven, and the route goes on behind it. */
const forkSchema = z.object({ fork: z.array(legSchema).min(2).max(LIMITS.forkWays) });

export const routeSchema = z.array(z.union([forkSchema, legSchema])).max(LIMITS.legs);
export type Route = z.infer<typeof routeSchema>;
export type Stage = Route[number];

export const WAYS = ['safe', 'bold', 'ram'] as const;
export type Way = (typeof WAYS)[number];

const ids = z.array(id);

const placedSchema = z.object({
  id,
  hazard: hazardSchema,
  /** It is met as this turn opens. */
  turn: z.int(),
  /** It lies before these vehicles alone. */
  only: ids.optional(),
  /** Those for whom it is a grade lower, and those who pass it freely. */
  eased: ids,
  spared: ids,
  /** While it is being met: how each vehicle has fared so far, and whether its barrier is down. */
  passes: z.array(z.object({ vehicle: id, steps: z.int(), pays: z.boolean(), covered: z.boolean() })).optional(),
  fallen: z.boolean().optional(),
});
/** A hazard that lies ahead. */
export type Placed = z.infer<typeof placedSchema>;

export const roadSchema = z.object({
  /** The leg that is being driven, and its last turn. When the route has run out, it goes on. */
  leg: legSchema.extend({ until: z.int() }).optional(),
  /** What is still to come. In the lobby that is all of it. */
  route: routeSchema,
  /** More legs are drawn from this setting as the route runs out. */
  setting: z.enum(SETTINGS).optional(),
  ahead: z.array(placedSchema),
});
export type Road = z.infer<typeof roadSchema>;

export const roadStepSchema = z.discriminatedUnion('kind', [
  /** For other rules: puts a hazard before these vehicles, or before all, at once or as the next turn opens. */
  tagged('hazard', { hazard: hazardSchema, vehicles: ids.optional(), when: z.enum(['now', 'next turn']) }),
  /** For other rules too: it leaves no time for a choice, so the driver makes its test at once. */
  tagged('sudden-hazard', { hazard: hazardSchema, vehicle: id }),
  /** It `keeps` the terrain that the GM has chosen for this turn, or all that the lobby has taken on or been given. */
  tagged('next-leg', { keeps: z.enum(['terrain', 'all']).optional() }),
  tagged('open-turn', {}),
  tagged('meet-hazard', { placed: id }),
  tagged('take-hazard', { placed: id, vehicle: id, way: z.enum(WAYS) }),
  tagged('tally-hazard', { placed: id }),
  tagged('pay-hazard', { placed: id, vehicle: id }),
  tagged('leave-hazard', { placed: id }),
]);
export type RoadStep = z.infer<typeof roadStepSchema>;
export type RoadStepOf<Kind extends RoadStep['kind']> = Extract<RoadStep, { kind: Kind }>;

export const MEDIA = ['road', 'water', 'air'] as const;
export type Medium = (typeof MEDIA)[number];
const met = { hazard: hazardSchema, medium: z.enum(MEDIA) };

export const roadFactSchema = z.discriminatedUnion('kind', [
  /** `chooser` picked it at a fork. */
  tagged('leg-entered', { name, author, setting: z.enum(SETTINGS), terrain: z.string(), chooser: id.optional() }),
  tagged('route-changed', {}),
  tagged('hazard-ahead', { ...met, vehicles: ids.optional() }),
  tagged('hazards-cleared', {}),
  /** `meters` is the length of the steps that it gained or lost, where the edition counts in metres. */
  tagged('hazard-passed', {
    ...met,
    vehicle: id,
    how: z.enum(['safe', 'bold', 'helped', 'failed', 'rammed', 'free', 'outflown']),
    /** It breaks through the hazard's barrier. */
    breaks: z.boolean().optional(),
    steps: z.int(),
    meters: z.int().optional(),
  }),
  tagged('hazard-price', { vehicle: id, price: z.enum(['scrape', 'flat tires', 'bystanders', 'held']) }),
]);
export type RoadFact = z.infer<typeof roadFactSchema>;
export type RoadFactOf<Kind extends RoadFact['kind']> = Extract<RoadFact, { kind: Kind }>;
