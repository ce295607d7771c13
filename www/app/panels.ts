import { signal } from "@preact/signals-core";

/** Which of the panels beside the board are open. The hunt's is a section of Explore. */
export class Panels {
  readonly explore = signal(false);
  readonly hunt = signal(false);
}
