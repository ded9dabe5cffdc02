/** Calls made while `work` runs are served together by one more run, which begins after them. */
export function oneAtATime(work: () => Promise<void>, onError: (error: unknown) => void) {
  let running = false;
  let wanted = false;
  const run = async () => {
    running = true;
    while (wanted) {
      wanted = false;
      await work().catch(onError);
    }
    running = false;
  };
  return (): void => {
    wanted = true;
    if (!running) void run();
  };
}
