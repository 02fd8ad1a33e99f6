// The commands behind ./dev. Each is loaded on demand, since an archive has no build tools to import.
import { Failure } from "./lib/failure.ts";
import { hasSources } from "./lib/project.ts";

interface Command {
  usage: string;
  summary: string;
  needsSources?: true;
  load: () => Promise<{ main: (args: string[]) => Promise<void> }>;
}

const commands: Record<string, Command> = {
  run: {
    usage: "[--port N] [--data DIR] [--var NAME=VALUE]... [--fast | --no-build]",
    summary: "Build, then serve Gridhall to this computer alone",
    load: () => import("./commands/run.ts"),
  },
  serve: {
    usage: "[--port N] [--host ADDRESS] [--data DIR] [--var NAME=VALUE]... [--trust-proxy ADDRESS]... [--no-build]",
    summary: "Build, then serve Gridhall to a home or office network",
    load: () => import("./commands/serve.ts"),
  },
  deploy: {
    usage: "[--var NAME=VALUE]... [--origin URL] [--dry-run]",
    summary: "Build, then put Gridhall on Cloudflare or upgrade it there",
    load: () => import("./commands/deploy.ts"),
  },
  admin: {
    usage: "(ban NAME | unban NAME | rename NAME NEW | reset-link NAME | grant NAME | revoke NAME) [--data DIR | --remote] [--origin URL]",
    summary: "Manage an account, in local data or on the deployed site",
    load: () => import("./commands/admin.ts"),
  },
  wrangler: {
    usage: "ARGUMENT...",
    summary: "Run this project's version of wrangler, as in ./dev wrangler login",
    load: () => import("./commands/wrangler.ts"),
  },
  build: {
    usage: "[--fast] [worker | frontend]",
    summary: "Build for release; --fast skips optimising",
    load: () => import("./commands/build.ts"),
  },
  test: {
    usage: "[--fast] [rust | e2e] [FILTER or option for the runner]...",
    summary: "Build, then run the Rust tests and the API, browser and operations tests",
    needsSources: true,
    load: () => import("./commands/test.ts"),
  },
  lint: {
    usage: "[rust | typescript | shell | python | levels | texts]...",
    summary: "Check formatting, lints, types, the difficulty of the built-in levels and the translations",
    needsSources: true,
    load: () => import("./commands/lint.ts"),
  },
  bench: {
    usage: "[--no-build] [NAME]...",
    summary: "Build, then measure speed, size and cost beside their baselines",
    needsSources: true,
    load: () => import("./commands/bench.ts"),
  },
  fuzz: {
    usage: "[--seconds N] [TARGET]...",
    summary: "Feed the parsers generated input, for ten minutes a target",
    needsSources: true,
    load: () => import("./commands/fuzz.ts"),
  },
  package: {
    usage: "[--out FILE] [--no-build]",
    summary: "Build, then write an archive that runs with Node alone, and beside it a folder that wrangler deploys as it is",
    needsSources: true,
    load: () => import("./commands/package.ts"),
  },
};

function describe([name, { usage, summary }]: [string, Command]): string {
  return `./dev ${name} ${usage}`.trimEnd() + `\n    ${summary}`;
}

async function dispatch([name = "help", ...args]: string[]): Promise<void> {
  const available = new Map(Object.entries(commands).filter(([, { needsSources }]) => hasSources || !needsSources));
  const help = [...available].map(describe).join("\n");
  if (["help", "--help", "-h"].includes(name)) return console.log(help);
  const command = available.get(name);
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
