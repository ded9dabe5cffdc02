/** Web Locks for one browser, as far as the engine uses them: one holder, a queue, and stealing. */
export class Locks {
  /** By name, the requests in order. The first holds the lock. */
  private readonly queues = new Map();

  /** The view of one tab. `inTab` runs a callback there, which a frozen tab puts off. */
  forTab(tab, inTab) {
    return {
      request: (name, { steal, signal }, hold) =>
        new Promise((resolve, reject) => {
          const queue = this.queues.get(name) ?? [];
          this.queues.set(name, queue);
          const abort = () => inTab(() => reject(new DOMException('Lock lost', 'AbortError')));
          const grant = () => inTab(() => hold().then(() => resolve(this.remove(queue, request))));
          const request = { tab, grant, abort };
          signal?.addEventListener('abort', () => {
            if (queue.indexOf(request) < 1) return;
            this.remove(queue, request);
            abort();
          });
          if (steal) queue.splice(0, 1, request)[0]?.abort();
          else queue.push(request);
          if (queue[0] === request) queueMicrotask(grant);
        }),
    };
  }

  releaseAllOf(tab) {
    for (const queue of this.queues.values()) {
      for (const request of queue.filter((other) => other.tab === tab).reverse()) {
        this.remove(queue, request);
      }
    }
  }

  private remove(queue, request) {
    const index = queue.indexOf(request);
    if (index >= 0) queue.splice(index, 1);
    if (index === 0) queue[0]?.grant();
  }
}
