/**
 * The `maxLength` of a name's field. It counts UTF-16 units, of which the flag of Scotland has 14, so it is generous.
 * The server counts the characters, and says when there are too many.
 */
export const MAX_NAME_UNITS = 200;
