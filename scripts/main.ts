// The commands behind ./dev. Each is loaded on demand, since an archive has no build tools to import.
import { Failure } from "./lib/failure.ts";

interface Command {
  usage: string;
  summary: string;
  load: () => Promise<{ main: (args: string[]) => Promise<void> }>;
}

const commands: Record<string, Command> = {
  run: {
    usage: "[--port N] [--data DIR] [--var NAME=VALUE]... [--fast]",
    summary: "Build, then serve Gridhall to this computer alone",
    load: () => import("./commands/run.ts"),
  },
  test: {
    usage: "[--fast] [rust | e2e] [FILTER or option for the runner]...",
    summary: "Build, then run the Rust tests and the API, browser and operations tests",
    load: () => import("./commands/test.ts"),
  },
  build: {
    usage: "[--fast] [worker | frontend]",
    summary: "Build for release; --fast skips optimising",
    load: () => import("./commands/build.ts"),
  },
};

function describe([name, { usage, summary }]: [string, Command]): string {
  return `./dev ${name} ${usage}`.trimEnd() + `\n    ${summary}`;
}

async function dispatch([name = "help", ...args]: string[]): Promise<void> {
  const help = Object.entries(commands).map(describe).join("\n");
  if (["help", "--help", "-h"].includes(name)) return console.log(help);
  const command = Object.hasOwn(commands, name) ? commands[name] : undefined;
  if (!command) throw new Failure(`There is no command "${name}".\n\n${help}`);
  if (args[0] === "--help" || args[0] === "-h") return console.log(describe([name, command]));
  try {
    await (await command.load()).main(args);
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (String(code).startsWith("ERR_PARSE_ARGS")) throw new Failure(`${message}\n\n${describe([name, command])}`);
    throw error;
  }
}

try {
  await dispatch(process.argv.slice(2));
} catch (error) {
  console.error(error instanceof Failure ? error.message : error);
  process.exit(1);
}
