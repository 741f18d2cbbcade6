#!/usr/bin/env node
import { Command } from "commander";

const program = new Command("tidemark").description(
  "Keeps long agent conversations inside the window and cheap to continue",
);

await program.parseAsync();
