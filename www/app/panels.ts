import { signal } from "@preact/signals-core";

/** Which of the panels beside the board are open. Those of experiments and hunts are sections of Explore. */
export class Panels {
  readonly explore = signal(false);
  readonly experiment = signal(false);
  readonly hunt = signal(false);
  /** Whether Identify shows its statistics. */
  readonly statistics = signal(false);
  /** How many boards that have a guide are being opened. The guide's room is kept for them meanwhile. */
  readonly guidesOpening = signal(0);
}
