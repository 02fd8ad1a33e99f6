// The difficulty curve's CSV, as m3lab and the workbench write it.

/** Splits at every comma, so a name that holds one takes two cells. */
export const csvRows = (csv: string): string[][] => csv.trim().split(/\r?\n/).map((line) => line.split(","));

/** The last column is the speed, which differs from run to run. */
export const withoutSpeed = (csv: string): string[][] => csvRows(csv).map((row) => row.slice(0, -1));
