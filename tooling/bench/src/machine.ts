import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { availableParallelism, cpus, totalmem } from "node:os";

/** A field of Linux's account of a running process. */
function statusOf(pid: number | undefined, field: string): string | undefined {
  const file = `/proc/${pid}/status`;
  return existsSync(file) ? new RegExp(`^${field}:\\s*(.*)`, "m").exec(readFileSync(file, "utf8"))?.[1] : undefined;
}

function bytesOf(pid: number | undefined, field: string): number | undefined {
  const kibibytes = statusOf(pid, field);
  return kibibytes === undefined ? undefined : parseInt(kibibytes) * 1024;
}

export function peakMemoryOf(pid: number | undefined): number | undefined {
  return bytesOf(pid, "VmHWM");
}

/** Pins a command to one core where `taskset` exists. Elsewhere CPU time still counts all of its threads. */
export function onOneCore(command: readonly string[]): readonly string[] {
  const core = statusOf(process.pid, "Cpus_allowed_list")?.split(/[-,]/).at(-1);
  return core === undefined || spawnSync("taskset", ["--version"]).error
    ? command
    : ["taskset", "-c", core, ...command];
}

export function describeMachine(): string {
  const memory = `${Math.round(totalmem() / 2 ** 30)} GiB`;
  return `${cpus()[0]?.model.trim()}, ${availableParallelism()} cores, ${memory}, Node ${process.versions.node}`;
}
