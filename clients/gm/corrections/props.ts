import type { DeskProps } from "../props";
import type { Matter } from "./pendingCorrection";

export type MatterProps<About extends Matter["about"]> = DeskProps & { matter: Extract<Matter, { about: About }> };
