const require = process.getBuiltinModule('module').createRequire(import.meta.url), __dirname = import.meta.dirname;
import {
  BadUsage,
  isTemporaryFile,
  outputOf,
  toolFor
} from "./chunk-SH5RVEG2.js";
import {
  at,
  textAt
} from "./chunk-ATBDPVF2.js";
import {
  isObject
} from "./chunk-URVGRNCE.js";
import {
  Failure,
  messageOf
} from "./chunk-QTGZBBEK.js";

// src/commands/install.ts
import { existsSync } from "node:fs";
import { dirname, resolve } from "node:path";
var command = { failsWith: "install-failed", execute: install };
async function install(host, options, problems) {
  if (problems.length > 0) throw new BadUsage(problems);
  const { context, log } = host;
  const [line = ".", ...more] = options.workingDirectory;
  const dir = more.length > 0 || /[*?[{]/.test(line) ? context.cwd : resolve(context.cwd, line);
  if (!existsSync(dir))
    throw new Failure(
      "bad-input",
      `working-directory names ${line}, but ${dir} is no folder. Is the repository checked out?`
    );
  const tool = await toolFor({ options, context, log }, dir, async () => {
    const { readModule } = await import("./module-OKHCG5W2.js");
    return readModule(dir, { tool: options.tool, ignore: isTemporaryFile });
  });
  host.addPath(dirname(tool.path));
  return { command: "install", status: "ok", ready: false, units: [], isStack: false, tool, warnings: [] };
}

// src/core/comment-commands.ts
var COMMENT_COMMANDS = {
  deploy: "Apply the pull request's latest commit",
  destroy: "Destroy the environment",
  extend: "Set the expiry to that long from now, such as 3d or 12h",
  unlock: "Release the locks that a dead run has left",
  status: "Show what is deployed, and until when",
  help: "Show this list"
};

// src/github/server.ts
function serverUrlOf(env) {
  return (env.GITHUB_SERVER_URL || "https://github.com").replace(/\/+$/, "");
}
function apiUrlOf(env) {
  if (env.GITHUB_API_URL) return env.GITHUB_API_URL.replace(/\/+$/, "");
  const server = serverUrlOf(env);
  const isCloud = /^https:\/\/(github\.com|[^/]+\.ghe\.com)$/i.test(server);
  return isCloud ? server.replace("://", "://api.") : `${server}/api/v3`;
}
function isGitHubHost(host, env) {
  const server = serverUrlOf(env);
  return URL.canParse(server) && new URL(server).hostname === host.toLowerCase().replace(/^(ssh|www)\./, "");
}

// src/core/host.ts
function describeStore({ name, run }) {
  return name ?? `the store that ${run ? `the log of workflow run ${run} names` : "an earlier apply used"}`;
}

// src/host/checkout.ts
import { realpath } from "node:fs/promises";

// src/github/event.ts
import { readFile } from "node:fs/promises";

// src/github/pull-request.ts
function isSameRepository(one, other) {
  const ids = [at(one, "id"), at(other, "id")];
  if (ids.every((id) => typeof id === "number")) return ids[0] === ids[1];
  const [name, otherName] = [textAt(one, "full_name"), textAt(other, "full_name")];
  return name && otherName ? name.toLowerCase() === otherName.toLowerCase() : void 0;
}
function pullRequestOf(json, repository) {
  const number = at(json, "number");
  if (typeof number !== "number" || !Number.isSafeInteger(number) || number < 1) return void 0;
  const labels = at(json, "labels");
  const head = at(json, "head", "repo");
  const same = head === null ? false : isSameRepository(head, at(json, "base", "repo")) ?? isSameRepository(head, repository);
  const headCommit = textAt(json, "head", "sha");
  const hasMerge = at(json, "state") === "open" && at(json, "mergeable") !== false && textAt(json, "merge_commit_sha");
  return {
    number,
    state: at(json, "state") === "closed" ? "closed" : "open",
    labels: Array.isArray(labels) ? labels.flatMap((label) => textAt(label, "name") ?? []) : [],
    ...same !== void 0 && { fork: !same },
    ...headCommit && { headCommit },
    ...hasMerge && { hasMerge: true }
  };
}

// src/github/event.ts
async function readEvent(env, warn) {
  const runner = { run: runOf(env), hosted: env.RUNNER_ENVIRONMENT === "github-hosted" };
  const name = env.GITHUB_EVENT_NAME;
  if (!name) return { ...runner, eventCommit: env.GITHUB_SHA || void 0, fromFork: false };
  let payload = {};
  let problem = "it does not describe that event";
  try {
    payload = await readPayload(env.GITHUB_EVENT_PATH);
  } catch (error) {
    problem = messageOf(error);
  }
  const origin = originOf(name, payload, env);
  if (!origin) {
    warn(
      `The file of this ${name} event cannot be used (${problem}), so it is not known whose code it is for. Check that nothing changes GITHUB_EVENT_PATH or its file, and that a container mounts it.`
    );
  }
  const isPrivate = at(payload, "repository", "private");
  return {
    ...runner,
    ...origin ?? unknownOrigin(env),
    event: { name, action: textAt(payload, "action") },
    comment: name === "issue_comment" && origin?.pullRequest ? newCommentIn(payload) : void 0,
    isPublic: typeof isPrivate === "boolean" ? !isPrivate : void 0
  };
}
function newCommentIn({ action, comment }) {
  const [id, author, body] = [at(comment, "id"), textAt(comment, "user", "login"), textAt(comment, "body")];
  return action === "created" && typeof id === "number" && author && body ? { id, author, body } : void 0;
}
function runOf(env) {
  const id = positiveInteger(env.GITHUB_RUN_ID);
  if (!id) return void 0;
  const attempt = positiveInteger(env.GITHUB_RUN_ATTEMPT) ?? 1;
  const page = `${serverUrlOf(env)}/${env.GITHUB_REPOSITORY ?? ""}/actions/runs/${id}`;
  return { id, attempt, job: env.GITHUB_JOB ?? "", url: attempt > 1 ? `${page}/attempts/${attempt}` : page };
}
function positiveInteger(text) {
  return /^[1-9]\d{0,14}$/.test(text ?? "") ? Number(text) : void 0;
}
async function readPayload(file) {
  if (!file) throw new Error("GITHUB_EVENT_PATH is not set");
  const payload = JSON.parse((await readFile(file, "utf8")).replace(/^\uFEFF/, ""));
  return isObject(payload) ? payload : {};
}
function originOf(name, payload, env) {
  const repository = { id: at(payload, "repository", "id"), full_name: env.GITHUB_REPOSITORY };
  const plain = { eventCommit: env.GITHUB_SHA || void 0, fromFork: false };
  if (name.startsWith("pull_request")) {
    const pullRequest = pullRequestOf(payload.pull_request, repository);
    if (pullRequest && payload.action === "closed") pullRequest.state = "closed";
    return pullRequest && originIn(pullRequest);
  }
  if (name === "issue_comment") {
    const issue = pullRequestOf(payload.issue, repository);
    return issue && (at(payload, "issue", "pull_request") ? originIn(issue) : plain);
  }
  if (name === "workflow_run") {
    return isObject(payload.workflow_run) ? workflowRunOrigin(payload.workflow_run, repository) : void 0;
  }
  return plain;
}
function originIn(pullRequest) {
  return { pullRequest, eventCommit: pullRequest.headCommit, fromFork: pullRequest.fork === true };
}
function workflowRunOrigin(run, repository) {
  const commit = textAt(run, "head_sha");
  const isOwn = run.head_repository === null ? false : isSameRepository(run.head_repository, repository);
  if (isOwn === void 0) return void 0;
  const fromFork = !isOwn;
  const [owner, branch] = [textAt(run, "head_repository", "owner", "login"), textAt(run, "head_branch")];
  const candidates = (Array.isArray(run.pull_requests) ? run.pull_requests : []).filter((listed) => isSameRepository(at(listed, "base", "repo"), repository)).filter((listed) => !branch || (textAt(listed, "head", "ref") ?? branch) === branch).flatMap((listed) => pullRequestOf(listed, repository) ?? []).sort((a, b) => a.number - b.number);
  const found = candidates.find(({ headCommit }) => headCommit === commit) ?? candidates[0];
  const pullRequest = found && { ...found, fork: fromFork || found.fork === true, partial: true };
  const origin = { eventCommit: commit, fromFork, pullRequest };
  if (!textAt(run, "event")?.startsWith("pull_request") || found && found.headCommit === commit)
    return origin;
  return { ...origin, unnamedPullRequest: owner && branch ? { head: { owner, branch, commit } } : {} };
}
function unknownOrigin(env) {
  const number = positiveInteger(/^refs\/pull\/(\d+)\//.exec(env.GITHUB_REF ?? "")?.[1]);
  const pullRequest = number ? { number, state: "open", labels: [], partial: true } : void 0;
  return { fromFork: "unknown", pullRequest, unnamedPullRequest: {} };
}

// src/host/checkout.ts
var ANY_OWNER = ["-c", "safe.directory=*"];
async function readCheckout(env, folder, warn) {
  const cwd = await realpath(folder);
  const named = env.GITHUB_REPOSITORY?.trim().toLowerCase();
  const [remote, top, event] = await Promise.all([
    named ? void 0 : remoteIn(cwd, env),
    env.GITHUB_WORKSPACE || git(cwd, env, "rev-parse", "--show-toplevel"),
    readEvent(env, warn)
  ]);
  const workspace = top ? await realpath(top).catch(() => cwd) : cwd;
  return {
    context: { ...event, repository: named || (remote?.repository ?? "local"), workspace, cwd, env },
    onGitHub: Boolean(named) || remote !== void 0 && isGitHubHost(remote.host, env)
  };
}
async function commitIn(dir, env) {
  const raw = await git(dir, env, ...ANY_OWNER, "rev-list", "-1", "--pretty=raw", "HEAD", "--") ?? "";
  const [id, ...parents] = raw.match(/(?<=^(?:commit|parent) )[0-9a-f]+/gm) ?? [];
  return id ? { id, parents } : void 0;
}
async function repositoryIn(dir, env) {
  return (await remoteIn(dir, env, ANY_OWNER))?.repository;
}
function parseRemote(address) {
  const [, host, path] = /^[a-z+]+:\/\/(?:[^/]*@)?([^/:@]+)(?::\d*)?\/([^?#]+)/i.exec(address) ?? /^(?:[^/]*@)?([^/:@\\]{2,}):(?!\/\/)([^@]+)$/.exec(address) ?? [];
  const repository = path?.toLowerCase().replace(/^\/+|(\.git)?\/*$/g, "");
  return host && repository ? { host: host.toLowerCase(), repository } : void 0;
}
async function remoteIn(cwd, env, flags = []) {
  const names = (await git(cwd, env, ...flags, "remote"))?.split(/\r?\n/) ?? [];
  const name = names.includes("origin") ? "origin" : names[0];
  return name ? parseRemote(await git(cwd, env, ...flags, "remote", "get-url", "--", name) ?? "") : void 0;
}
async function git(cwd, env, ...args) {
  return (await outputOf("git", args, { cwd, env }))?.toString().trim() || void 0;
}

export {
  COMMENT_COMMANDS,
  pullRequestOf,
  serverUrlOf,
  apiUrlOf,
  describeStore,
  readCheckout,
  commitIn,
  repositoryIn,
  command
};
