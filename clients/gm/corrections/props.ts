import type { ConsoleProps } from "../props";
import type { CorrectionRequest } from "./pendingCorrection";

/** The props of the dialog for one kind of correction. */
export type CorrectionProps<About extends CorrectionRequest["about"]> = ConsoleProps & {
  request: Extract<CorrectionRequest, { about: About }>;
};
