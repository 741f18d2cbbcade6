// Preloaded into a process under test by `killedAt`.
const fs = require("node:fs");

let left = Number(process.env.KILL_AT);

function arm(owner, name, lastAct) {
  const original = owner[name];
  owner[name] = (...args) => {
    if (left-- === 0) {
      lastAct?.(...args);
      process.kill(process.pid, "SIGKILL");
    }
    return original(...args);
  };
}

const { writeSync } = fs;
arm(fs.promises, "writeFile", (path, text) => fs.writeFileSync(path, text.slice(0, text.length / 2), { mode: 0o600 }));
arm(fs, "writeSync", (file, bytes) => writeSync(file, bytes.slice(0, bytes.length / 2)));
for (const name of ["link", "rename", "rm"]) arm(fs.promises, name);
require("node:module").syncBuiltinESMExports();
