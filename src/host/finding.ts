/** One line of the doctor's report. */
export interface Finding {
  verdict: 'ok' | 'note' | 'FAIL';
  subject: string;
  /** For a failure, its cause and then its fix. */
  text: string;
}

const finding =
  (verdict: Finding['verdict']) =>
  (subject: string, text: string): Finding => ({ verdict, subject, text });

export const fine = finding('ok');
/** The bot can run, but the host should know. */
export const noted = finding('note');
export const failed = finding('FAIL');
