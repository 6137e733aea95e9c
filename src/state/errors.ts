/** Another process changed the chase after it was read here. The input must be judged again. */
export class Conflict extends Error {}

/** The input has been stored before. */
export class Repeat extends Error {}

/** The database was lost in the middle of a commit, which may or may not have taken effect. */
export class UnknownOutcome extends Error {}
