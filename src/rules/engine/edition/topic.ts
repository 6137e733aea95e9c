/** A table or ruling for `/rules`, built from the data that the checks use. */
export interface Topic {
  title: string;
  page: string;
  lines: string[];
}

/** A line that is `false` is left out. */
export function topic(title: string, page: string, ...lines: (string | string[] | false)[]): Topic {
  return { title, page, lines: lines.flat().filter((line) => line !== false) };
}

/** What `/help` says of an action: what it does and needs, the options of an example, and its topic in `/rules`. */
export interface Tip {
  about: string;
  example: string;
  topic?: string;
}
