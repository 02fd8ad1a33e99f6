import { statfs } from "node:fs/promises";

/** A disk refuses writes before its last byte is gone, as SQLite's logs grow by megabytes. */
const MIN_FREE_BYTES = 4 * 1024 * 1024;
const MIN_FREE_FILES = 16;

/** Whether the disk that holds `folder` has run out of bytes or of files. False if it does not say. */
export async function isDiskFull(folder: string): Promise<boolean> {
  const disk = await statfs(folder).catch(() => null);
  if (!disk) return false;
  // A file system that keeps no count reports a total of zero.
  const outOfBytes = disk.blocks > 0 && disk.bavail * disk.bsize < MIN_FREE_BYTES;
  const outOfFiles = disk.files > 0 && disk.ffree < MIN_FREE_FILES;
  return outOfBytes || outOfFiles;
}
