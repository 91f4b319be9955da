// Waiting for the solver.

const LONGEST_WAIT_MS = 1_000;

/**
 * Asks again, ever less often, until the job is done.
 * @template {{status: string}} Job
 * @param {Job} job
 * @param {() => Promise<Job>} again
 * @param {(job: Job) => void} [meanwhile] given the job each time that it is still pending
 * @returns {Promise<Job>}
 */
export async function whenDone(job, again, meanwhile) {
  for (let wait = 200; job.status === "pending"; wait = Math.min(wait * 1.4, LONGEST_WAIT_MS)) {
    meanwhile?.(job);
    await new Promise((resolve) => setTimeout(resolve, wait));
    job = await again().catch((problem) => (problem.passing ? job : Promise.reject(problem)));
  }
  return job;
}
