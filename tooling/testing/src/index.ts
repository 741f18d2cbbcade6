export { type CommandOptions, type CommandResult, runTidemark, spawnTidemark, TIDEMARK_BIN } from "./command.ts";
export { CORPUS_DIRECTORY, corpusFiles, readCorpusFile } from "./corpus.ts";
export { registryVariables } from "./registry.ts";
export { REPOSITORY_ROOT } from "./repository.ts";
export { type TempHome, tempDirectory, tempHome } from "./temp-home.ts";
export { KEYS, Terminal } from "./terminal.ts";
