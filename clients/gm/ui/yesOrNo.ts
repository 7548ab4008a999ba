import { tr } from "../../common/i18n/translate";

/** The choices of a `SegmentedControl` for a boolean. */
export const yesOrNo = () => [
  { value: true, label: tr("Yes") },
  { value: false, label: tr("No") },
];
