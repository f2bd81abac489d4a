import { spawnSync } from "node:child_process";

export interface Cost {
  readonly seconds: number;
  readonly megabytes: number;
}

const REPORT_MEMORY =
  'data:text/javascript,process.on("exit",()=>console.error("peak",process.resourceUsage().maxRSS))';

/** The wall time and the peak memory of Node with these arguments: the median of several runs. */
export function costOf(args: readonly string[], runs = 1, { memory = true } = {}): Cost {
  const costs = Array.from({ length: runs }, () => {
    const start = performance.now();
    const { status, stderr } = spawnSync(process.execPath, [...(memory ? ["--import", REPORT_MEMORY] : []), ...args], {
      stdio: ["ignore", "ignore", "pipe"],
      encoding: "utf8",
    });
    if (status !== 0) throw new Error(`node ${args.join(" ")} failed:\n${stderr}`);
    const peaks = Array.from(stderr.matchAll(/peak (\d+)/g), ([, kibibytes]) => (Number(kibibytes) * 1024) / 1e6);
    return { seconds: (performance.now() - start) / 1000, megabytes: Math.max(0, ...peaks) };
  });
  return costs.sort((a, b) => a.seconds - b.seconds)[runs >> 1] as Cost;
}

export function costRow(title: string, { seconds, megabytes }: Cost, base?: Cost): string[] {
  return [
    title,
    seconds.toFixed(2),
    megabytes ? `${Math.round(megabytes)}` : "",
    base ? (seconds / base.seconds).toFixed(1) : "",
  ];
}
