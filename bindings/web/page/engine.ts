// Asks the library in a worker. Only the newest question is ever answered.
import type { Answers, FindProgress, Question, Reply, Request } from "./protocol";

declare const WORKER: string;

/** After so many milliseconds a job can be cancelled, and a newer one does not wait for it. */
const PATIENCE = 300;

async function compile(): Promise<WebAssembly.Module> {
  const encoded = document.getElementById("wasm")!.textContent;
  // Only new browsers have the quick way.
  const { fromBase64 } = Uint8Array as { fromBase64?: (text: string) => Uint8Array<ArrayBuffer> };
  const packed = fromBase64?.(encoded) ?? Uint8Array.from(atob(encoded), (it) => it.charCodeAt(0));
  const bytes = new Response(packed).body!.pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compile(await new Response(bytes).arrayBuffer());
}

const code = compile();
const script = URL.createObjectURL(new Blob([WORKER], { type: "text/javascript" }));

interface Job {
  request: Request;
  /** Gone once nobody wants the answer. */
  settle?: (reply: Reply<never>) => void;
  onProgress?: (news: FindProgress) => void;
}

export class Engine {
  private worker?: Worker;
  private running?: Job;
  private waiting?: Job;
  private timer?: number;
  isSlow = false;

  /** `onChange` is called when `isSlow` may have changed. */
  constructor(private onChange: () => void) {}

  /** The promise stays open for ever if another question follows before the answer. */
  ask<Q extends Question>(
    request: Request<Q>,
    onProgress?: Job["onProgress"],
  ): Promise<Reply<Answers[Q]>> {
    this.drop();
    return new Promise((settle) => {
      this.waiting = { request, settle, onProgress };
      if (!this.running) void this.start();
    });
  }

  /** Forgets the question that is open. */
  drop() {
    this.waiting = undefined;
    delete this.running?.settle;
    if (this.isSlow) this.stop("");
  }

  /** Ends the worker, which is the only way to end its job. The next job gets a new one. */
  stop(message: string) {
    this.worker?.terminate();
    this.worker = undefined;
    this.finish({ problem: { message, isPassing: true } });
  }

  private async start() {
    const job = (this.running = this.waiting);
    this.waiting = undefined;
    if (!job) return;
    try {
      const worker = await this.ready();
      if (this.running !== job) return;
      worker.postMessage(job.request);
      this.timer = window.setTimeout(() => this.becomeSlow(), PATIENCE);
    } catch {
      this.stop("this browser cannot run the page: it needs workers, and WebAssembly with SIMD");
    }
  }

  private async ready(): Promise<Worker> {
    if (this.worker) return this.worker;
    const worker = (this.worker = new Worker(script));
    worker.addEventListener("message", ({ data }) => {
      if (worker !== this.worker) return;
      // News comes as JSON, straight from the library.
      if (typeof data !== "string") this.finish(data);
      else if (this.running?.settle) this.running.onProgress?.(JSON.parse(data));
    });
    worker.addEventListener("error", (event) => {
      event.preventDefault();
      if (worker === this.worker) this.stop("the calculation crashed; your input is kept");
    });
    worker.postMessage(await code);
    return worker;
  }

  private becomeSlow() {
    if (!this.running?.settle) return this.stop("");
    this.isSlow = true;
    this.onChange();
  }

  private finish(reply: Reply<never>) {
    clearTimeout(this.timer);
    this.running?.settle?.(reply);
    this.isSlow = false;
    this.onChange();
    void this.start();
  }
}
