import type * as z from 'zod';

/** Discord's HTTP status and JSON error code for each way of saying no. */
const ERRORS = {
  Unauthorized: [401, 0],
  'Not found': [404, 0],
  'You are being rate limited': [429, 0],
  'Unknown application': [404, 10002],
  'Unknown channel': [404, 10003],
  'Unknown guild': [404, 10004],
  'Unknown message': [404, 10008],
  'Unknown webhook': [404, 10015],
  'Unknown interaction': [404, 10062],
  'Request entity too large': [413, 40005],
  'Interaction has already been acknowledged': [400, 40060],
  'Too many follow-up messages': [400, 40094],
  'Missing access': [403, 50001],
  'Cannot send an empty message': [400, 50006],
  'Cannot send messages in a non-text channel': [400, 50008],
  'Missing permissions': [403, 50013],
  'Invalid webhook token': [401, 50027],
  'Invalid form body': [400, 50035],
  'Thread is archived': [400, 50083],
  'Invalid JSON': [400, 50109],
  'Cannot remove the Entry Point command': [400, 50240],
  'Thread is locked': [403, 160005],
  'Message was blocked by automatic moderation': [400, 200000],
} as const;

/** Thrown anywhere below a route, and answered as Discord would answer. */
export class ApiError extends Error {
  readonly kind: keyof typeof ERRORS;
  readonly status: number;
  readonly code: number;

  constructor(kind: keyof typeof ERRORS, detail?: string) {
    super(detail ? `${kind}: ${detail}` : kind);
    this.kind = kind;
    [this.status, this.code] = ERRORS[kind];
  }
}

/** A request that the stand-in turned down. For the gateway, `code` is the close code. */
export type Refusal = { request: string; code: number; reason: string };

export function parseBody<Schema extends z.ZodType>(schema: Schema, body: unknown): z.output<Schema> {
  const result = schema.safeParse(body);
  if (result.success) return result.data;
  const problems = result.error.issues.map(({ path, message }) => `${path.join('.') || 'body'}: ${message}`);
  throw new ApiError('Invalid form body', problems.join('; '));
}

export const reasonOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
