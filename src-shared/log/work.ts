/** Long work. It yields the share that is done, and at each yield its caller can rest, or stop it. */
export type Work<Result> = AsyncGenerator<number, Result>;

export async function finished<Result>(work: Work<Result>): Promise<Result> {
  for (;;) {
    const step = await work.next();
    if (step.done) return step.value;
  }
}
