import type { OnProgress } from "@coref/core";
import { SingleBar } from "cli-progress";

/** Runs long work with a bar for each of its stages on a terminal, and a line now and then in a log. */
export async function withProgress<T>(work: (onProgress: OnProgress) => T | Promise<T>): Promise<T> {
  const bar = new SingleBar({
    format: "{stage} [{bar}] {percentage}%  {value}/{total}  {duration_formatted}",
    linewrap: true,
    etaBuffer: 1,
  });
  let current = "";
  let shown = Date.now();
  const onProgress: OnProgress = (stage, done, total) => {
    const isNew = stage !== current;
    current = stage;
    if (process.stderr.isTTY) {
      if (isNew) bar.stop();
      if (isNew) bar.start(total, done, { stage });
      bar.setTotal(total);
      bar.update(done);
    } else if (Date.now() - shown > 5000) {
      process.stderr.write(`${stage}: ${done}/${total}\n`);
      shown = Date.now();
    }
  };
  try {
    return await work(onProgress);
  } finally {
    bar.stop();
  }
}
