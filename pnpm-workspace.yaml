packages:
  - packages/*
  - apps/*
  - tooling/*
  - examples
verifyDepsBeforeRun: install
onlyBuiltDependencies:
  - esbuild
