export const CLASSIC_WORDING = {};
