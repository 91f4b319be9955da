// Waiting for the solver.

const LONGEST_WAIT_MS = 2_000;

/**
 * Asks again, ever less often, until the job is done.
 * @template {{status: string}} Job
 * @param {Job} job
 * @param {() => Promise<Job>} again
 * @returns {Promise<Job>}
 */
export async function whenDone(job, again) {
  for (let wait = 200; job.status === "pending"; wait = Math.min(wait * 1.4, LONGEST_WAIT_MS)) {
    await new Promise((resolve) => setTimeout(resolve, wait));
    job = await again().catch((problem) => (problem.passing ? job : Promise.reject(problem)));
  }
  return job;
}
