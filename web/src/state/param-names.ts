/** Beside the text itself, these make up a state in a hand-written link or an embed. */
export const PARAM_NAMES = [
  "v",
  "urls",
  "must-allow",
  "must-block",
  "crawler",
  "dialect",
  "site",
  "any-origin",
  "status",
];
