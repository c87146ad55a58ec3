// npm's `prepare` step. It builds dist/ for `npm pack`, and for a project that installs this one
// from Git. npm also runs it after installing our own development tools, and then it does nothing.
import { spawnSync } from "node:child_process";
import { realpathSync } from "node:fs";
import { fileURLToPath } from "node:url";

const root = realpathSync(fileURLToPath(new URL("../..", import.meta.url)));
const { env } = process;

const isOurOwn = env.npm_config_local_prefix && realpathSync(env.npm_config_local_prefix) === root;
if (isOurOwn && !["pack", "publish"].includes(env.npm_command)) process.exit();

if (process.platform === "win32") {
  console.error(
    "Nova Console is built by bash scripts, which do not run on Windows itself.\n" +
      "Clone it in WSL and run `npm pack` there. The .tgz file that this makes installs anywhere.",
  );
  process.exit(1);
}

// The build runs npm too, which would take up the caller's options.
for (const name of ["dry_run", "global", "json", "location", "prefix", "workspace", "workspaces"]) {
  delete env[`npm_config_${name}`];
}
// `npm pack` prints its result on standard output, so the build's goes to standard error.
const stdio = ["inherit", process.stderr, "inherit"];
const { error, status } = spawnSync("scripts/build", ["web"], { cwd: root, stdio });
if (error) throw error;
process.exit(status ?? 1);
