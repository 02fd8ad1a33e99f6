// What `./dev bench` measures. Each benchmark asserts its own answers, and yields its figures as it gets them.
import { browserSimulation } from "./browser-simulation.ts";
import { crowds } from "./crowds.ts";
import { download } from "./download.ts";
import { match3, sudoku } from "./engines.ts";
import { freePlan } from "./free-plan.ts";
import type { Benchmark } from "./lib/figure.ts";
import { memory } from "./memory.ts";
import { moves } from "./moves.ts";
import { queries } from "./queries.ts";
import { responsiveness } from "./responsiveness.ts";
import { selfHosting } from "./self-hosting.ts";
import { storage } from "./storage.ts";
import { tournaments } from "./tournaments.ts";

export const benchmarks: Record<string, Benchmark> = {
  moves,
  crowds,
  tournaments,
  queries,
  storage,
  memory,
  "self-hosting": selfHosting,
  download,
  responsiveness,
  sudoku,
  match3,
  "browser-simulation": browserSimulation,
  "free-plan": freePlan,
};
