/** A problem that the person at the terminal can fix, shown without a stack trace. */
export class Failure extends Error {}

export function portInUse(port: number): Failure {
  return new Failure(`Port ${port} is in use. Choose another with --port.`);
}
