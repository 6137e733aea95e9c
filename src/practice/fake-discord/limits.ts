import * as z from 'zod';

/** Discord trims text before it asks whether there is any. */
export const text = (max: number) => z.string().max(max).regex(/\S/, 'must not be blank');

export const distinct = (values: unknown[]): boolean => new Set(values).size === values.length;

export const totalLength = (texts: (string | null | undefined)[]): number =>
  texts.reduce((sum, each) => sum + (each?.length ?? 0), 0);
