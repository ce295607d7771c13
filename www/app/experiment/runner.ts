// The experiments that are kept, and the one that is shown: running it, stopping it and saving it.
import { signal } from "@preact/signals-core";
import type { Design } from "#bindings";
import { noResults, runTrials } from "../../package/internal/experiment.js";
import { deleteMany } from "../storage/database.js";
import { type Experiment, keyOf, readExperiments, writeExperiment } from "../storage/experiments.js";

/** The milliseconds between saves of a running experiment. */
const SAVE_GAP = 2000;

export interface ExperimentState {
  /** The most recently saved first. Those in `deleted` are among them. */
  experiments: Experiment[];
  /** The experiments that were deleted in this tab, which showing one again brings back. */
  deleted: Experiment[];
  /** The experiments whose last save failed. */
  unsaved: Experiment[];
  shown: Experiment | undefined;
  isRunning: boolean;
}

const without = (list: Experiment[], one: Experiment): Experiment[] => list.filter((other) => other !== one);

export class Runner {
  readonly state = signal<ExperimentState>({
    experiments: [],
    deleted: [],
    unsaved: [],
    shown: undefined,
    isRunning: false,
  });
  #stop = new AbortController();

  /** Adds the stored experiments that this tab does not know. If storage fails, a save will say so. */
  async catchUp(): Promise<void> {
    const stored = await readExperiments().catch(() => []);
    const { experiments, shown } = this.state.peek();
    const unknown = stored.filter(({ design }) => !this.#find(design));
    this.#update({
      experiments: [...experiments, ...unknown].sort((a, b) => b.savedAt - a.savedAt),
      shown: shown ?? unknown[0],
    });
  }

  /** Shows an experiment. It is saved again, so that the next visit shows it too. */
  show(experiment: Experiment): Promise<void> {
    if (experiment !== this.state.peek().shown) this.stop();
    const { experiments, deleted } = this.state.peek();
    const listed = experiments.includes(experiment) ? experiments : [experiment, ...experiments];
    this.#update({ experiments: listed, deleted: without(deleted, experiment), shown: experiment });
    return this.#save(experiment);
  }

  /** Shows the experiment with this design, and runs the trials that it lacks. A faulty design fails at once. */
  async run(design: Design): Promise<void> {
    const experiment = this.#find(design) ?? { design, results: noResults(design), savedAt: 0 };
    this.stop();
    void this.show(experiment);
    const { signal } = (this.#stop = new AbortController());
    const onBatch = (): void => {
      if (Date.now() - experiment.savedAt > SAVE_GAP) void this.#save(experiment);
      this.#update({});
    };
    this.#update({ isRunning: true });
    try {
      await runTrials(design, experiment.results, { signal, onBatch });
    } finally {
      if (!signal.aborted) this.stop();
      if (!this.state.peek().deleted.includes(experiment)) await this.#save(experiment);
    }
  }

  stop(): void {
    this.#stop.abort();
    this.#update({ isRunning: false });
  }

  async delete(experiment: Experiment): Promise<void> {
    const { shown, deleted, unsaved } = this.state.peek();
    if (experiment === shown) this.stop();
    const changes = { deleted: [...deleted, experiment], unsaved: without(unsaved, experiment) };
    this.#update({ ...changes, shown: experiment === shown ? undefined : shown });
    await deleteMany([keyOf(experiment.design)]);
  }

  #find(design: Design): Experiment | undefined {
    return this.state.peek().experiments.find((experiment) => keyOf(experiment.design) === keyOf(design));
  }

  async #save(experiment: Experiment): Promise<void> {
    experiment.savedAt = Date.now();
    const failed = await writeExperiment(experiment).then(
      () => [],
      () => [experiment],
    );
    this.#update({ unsaved: [...without(this.state.peek().unsaved, experiment), ...failed] });
  }

  #update(changes: Partial<ExperimentState>): void {
    this.state.value = { ...this.state.peek(), ...changes };
  }
}
