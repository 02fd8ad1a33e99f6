// The real Worker, on a platform that loses objects' answers. A request's `Lose` header names what the errors are marked
// as, and how many there are, as in "retryable,overloaded 2". Each lost call has been carried out.
import Gridhall from "../../worker/entry.ts";

export * from "../../worker/entry.ts";

function losing(rooms: any, marks: string[], count: number) {
  const get = (id: unknown) => ({
    async fetch(request: Request) {
      const response = await rooms.get(id).fetch(request);
      if (count-- <= 0) return response;
      throw Object.assign(new Error("Network connection lost."), Object.fromEntries(marks.map((mark) => [mark, true])));
    },
  });
  return { constructor: rooms.constructor, get, idFromName: (name: string) => rooms.idFromName(name) };
}

export default {
  fetch(request: Request, env: any, context: any) {
    const [marks = "", count = 0] = request.headers.get("Lose")?.split(" ") ?? [];
    return new Gridhall(context, { ...env, ROOMS: losing(env.ROOMS, marks.split(","), Number(count)) }).fetch(request);
  },
};
