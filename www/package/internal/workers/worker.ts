import initBindings, { type Failure } from "#bindings";
import { type Reply, type Request, work } from "./jobs.js";
import { fromNode } from "./node.js";

const port = fromNode("worker_threads")?.parentPort;
const reply = (message: Reply | "working"): void => (port ? port.postMessage(message) : postMessage(message));
let ready: Promise<unknown> | undefined;

async function receive(request: Request): Promise<void> {
  try {
    if ("module" in request) {
      if (request.release !== RELEASE) throw new Error("The worker's script is from another release of Lifeboard");
      await (ready = initBindings({ module_or_path: request.module }));
    } else {
      await ready;
      const slices = work(request);
      for (let slice = slices.next(); ; slice = slices.next()) {
        if (slice.done) return reply({ batch: slice.value });
        reply("working");
      }
    }
  } catch (error) {
    const { message, kind } = error as Failure;
    reply(kind ? { refusal: { message, kind } } : { crash: message });
  }
}

if (port) port.on("message", receive);
else onmessage = ({ data }) => receive(data);
