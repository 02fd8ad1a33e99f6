import { chmod, mkdir, stat } from "node:fs/promises";
import path from "node:path";

const OWNER = 0o700;
const GROUP_AND_OTHERS = 0o077;

async function closeToOthers(entry: string): Promise<void> {
  const { mode } = await stat(entry);
  if ((mode & GROUP_AND_OTHERS) === 0) return;
  // Someone else's file, or a disk without permissions, is no reason to keep the site down.
  await chmod(entry, mode & OWNER).catch((error: Error) => {
    console.error(`Other users of this computer may be able to read ${entry}: ${error.message}`);
  });
}

/**
 * Closes what a site keeps in its data folder to other users, however the folder was made or restored.
 * The folder itself is left as it is, since it may hold other things.
 */
export async function makeDataPrivate(data: string): Promise<void> {
  await closeToOthers(path.join(data, "settings.env"));
  for (const name of ["v3", "run"]) {
    await mkdir(path.join(data, name), { recursive: true, mode: OWNER });
    await closeToOthers(path.join(data, name));
  }
}
