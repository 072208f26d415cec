/** Runs asynchronous jobs one after the other. A job that fails is reported, and the next runs. */
export class JobQueue {
  #last: Promise<unknown> = Promise.resolve();
  #refreshWaiting = false;

  constructor(private readonly failed: (error: unknown) => void) {}

  add(job: () => Promise<unknown>): Promise<unknown> {
    this.#last = this.#last.then(job).catch(this.failed);
    return this.#last;
  }

  /** Adds a job that starts from the current state, unless such a job is already waiting. */
  addRefresh(job: () => Promise<unknown>): void {
    if (this.#refreshWaiting) return;
    this.#refreshWaiting = true;
    void this.add(() => {
      this.#refreshWaiting = false;
      return job();
    });
  }
}
