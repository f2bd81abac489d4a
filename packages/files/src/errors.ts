import { CorefError } from "@coref/core";

const CAUSES: Readonly<Record<string, readonly [problem: string, hint: string]>> = {
  ENOENT: ["no such file or folder", "check the path"],
  ENOTDIR: ["a part of this path is not a folder", "check the path"],
  EISDIR: ["this is a folder", "give the path of a file"],
  EACCES: ["permission denied", "check the file's permissions"],
  EPERM: ["permission denied", "check the file's permissions"],
  EROFS: ["the file system is read-only", "choose another place"],
  ENOSPC: ["the disk is full", "free some space"],
  ELOOP: ["its links form a loop", "check the path"],
  ENAMETOOLONG: ["the name is too long to be a path", "check it; to resolve a text itself, use --text"],
};

/** A system error as one of ours. Any other error is given back as it is. */
export function fileError(error: unknown, file: string): unknown {
  const { code, syscall } = error as NodeJS.ErrnoException;
  if (!code || !syscall || code === "EPIPE") return error;
  const [problem, hint] = CAUSES[code] ?? [`${syscall} failed with ${code}`, "check the file and its disk"];
  return new CorefError("file", problem, hint, { file });
}
