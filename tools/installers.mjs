// Ways to install a tool. An installer is a function that takes a folder to install into, and returns whether it succeeded.
import { mkdirSync, rmSync } from "node:fs";
import { homedir } from "node:os";
import { basename, join } from "node:path";
import { attempt, fail, output, putOnPath, say, TO_STDERR, which } from "./shell.mjs";

/** The folder that tools are installed into, which all checkouts share. */
export const cache =
  process.env.LIFEBOARD_CACHE ?? join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "lifeboard");

/** Makes a tool available. Tries PATH, then the cache, then each of `installers`, until `works()` returns true. */
export function provide(name, works, installers, advice = "") {
  if (works()) return;
  const folder = join(cache, name);
  putOnPath(join(folder, "bin"));
  putOnPath(join(folder, "node_modules", ".bin"));
  if (works()) return;
  mkdirSync(cache, { recursive: true });
  for (const install of installers) {
    rmSync(folder, { recursive: true, force: true });
    if (install(folder) && works()) return;
  }
  fail(`could not install ${name}. ${advice}`);
}

/**
 * Installs a binary from its GitHub release, or from the mirror that LIFEBOARD_RELEASES names. `archives` maps each system
 * to the name of its archive, which is unpacked into the subfolder `into` without its first `strip` levels of folders.
 */
export const fromRelease =
  ({ repository, tag, archives, strip = 0, into = "bin" }) =>
  (folder) => {
    const archive = archives[`${process.platform}-${process.arch}`];
    if (!archive) return false;
    const address = `${process.env.LIFEBOARD_RELEASES ?? "https://github.com"}/${repository}/releases/download/${tag}/${archive}`;
    say(`fetching ${address}; under a minute`);
    const cwd = join(folder, into);
    mkdirSync(cwd, { recursive: true });
    const curl = ["--fail", "--location", "--silent", "--show-error", "--connect-timeout", "10", "--speed-time", "30"];
    // Git for Windows puts a tar on PATH that cannot read a zip.
    const tar = process.platform === "win32" ? join(process.env.SystemRoot, "System32", "tar.exe") : "tar";
    const isUnpacked =
      attempt("curl", [...curl, "--output", archive, address], { ...TO_STDERR, cwd }) &&
      attempt(tar, ["-xf", archive, `--strip-components=${strip}`], { ...TO_STDERR, cwd });
    rmSync(join(cwd, archive), { force: true });
    if (!isUnpacked) say(`that release could not be fetched, so ${basename(folder)} will come from elsewhere`);
    return isUnpacked;
  };

export const fromConda =
  (...packages) =>
  (folder) => {
    const conda = which("micromamba", "mamba", "conda");
    if (!conda) return false;
    say(`installing ${packages.join(", ")} from conda-forge into ${folder}; about a minute`);
    const channel = ["--override-channels", "--channel", "conda-forge"];
    return attempt(conda, ["create", "--yes", "--quiet", "--prefix", folder, ...channel, ...packages], TO_STDERR);
  };

/** Compiles a tool without optimisation. That takes a third of the time, and slows each later build by a second or two. */
export const fromCargo =
  ({ crate, version, minutes, flags = [], env = {} }) =>
  (folder) => {
    say(`compiling ${crate} ${version} into ${folder}; about ${minutes} minutes on two cores, once`);
    const args = ["install", crate, "--version", version, "--root", folder, "--debug", ...flags];
    return attempt("cargo", args, {
      ...TO_STDERR,
      cwd: cache,
      env: {
        ...process.env,
        CARGO_PROFILE_DEV_DEBUG: "false",
        CARGO_PROFILE_DEV_DEBUG_ASSERTIONS: "false",
        // Warnings about the tool's own dependencies are for its makers.
        CARGO_FUTURE_INCOMPAT_REPORT_FREQUENCY: "never",
        ...env,
      },
    });
  };

export const fromNpm = (name) => (folder) => {
  say(`installing ${name} from npm into ${folder}; under a minute`);
  return attempt("npm", ["install", "--prefix", folder, "--no-dry-run", "--no-audit", "--no-fund", name], TO_STDERR);
};

export const fromRustup =
  (...args) =>
  () => {
    if (!which("rustup")) return false;
    say(`running rustup ${args.join(" ")}; under a minute`);
    return attempt("rustup", args, TO_STDERR);
  };

/** Installs Debian packages, and returns whether it succeeded. It does nothing unless run as root. */
export function fromApt(...packages) {
  if (!which("apt-get") || process.getuid() !== 0) return false;
  say(`installing ${packages.join(", ")} with apt-get; a minute or two`);
  const options = { ...TO_STDERR, env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" } };
  return (
    attempt("apt-get", ["update", "-qq"], options) && attempt("apt-get", ["install", "-y", "-qq", ...packages], options)
  );
}

/** Installs Chrome for Testing or its driver. Returns the program's path, or "". */
export function fromChromeForTesting(name) {
  say(`fetching ${name} into ${cache}; a minute or two`);
  const installed = output("npx", ["--yes", "@puppeteer/browsers@2", "install", `${name}@stable`, "--path", cache]);
  return installed.slice(installed.indexOf(" ") + 1);
}
