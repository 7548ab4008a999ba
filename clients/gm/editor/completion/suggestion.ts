/** Something that may be written at a place in a ruleset, with its meaning. */
export interface Suggestion {
  label: string;
  /** A few words beside the label, such as `team` or `required`. */
  detail?: string;
  /** Code is between backticks. */
  description?: string;
  /** What to write in place of the label. The cursor goes between the two texts. */
  insert?: [before: string, after?: string];
  /** Whether it also replaces the dot before the word. */
  replacesDot?: boolean;
  /** Whether it is only a beginning, so that the next suggestions should follow at once. */
  continues?: boolean;
  /** Higher comes first. */
  boost?: number;
}

/** The suggestions for the word at the cursor. */
export interface Suggestions {
  /** How many characters of the word are before the cursor, and after it. */
  before: number;
  after: number;
  options: Suggestion[];
}

/** Stands for the cursor in the text that is read, so that even an empty place has a scalar. */
export const CURSOR = "\ue000";
