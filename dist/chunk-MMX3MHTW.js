const require = process.getBuiltinModule('module').createRequire(import.meta.url), __dirname = import.meta.dirname;
import {
  BadValue,
  INIT_ARGUMENTS,
  PLAN_ARGUMENTS,
  argumentList,
  baseUrl,
  boolean,
  checksum,
  choice,
  document,
  duration,
  either,
  environmentVariable,
  exactVersion,
  folderMapping,
  identifier,
  integer,
  lifetime,
  list,
  matching,
  publicKey,
  secretList,
  statePrefix,
  text,
  versionConstraint,
  words,
  workspaceName
} from "./chunk-SH5RVEG2.js";

// src/core/commands.ts
var COMMAND_TEXTS = {
  plan: {
    summary: "Show what an apply would change",
    details: "The plan of a new environment starts from nothing: it is not a diff against the base state."
  },
  apply: { summary: "Plan, then apply that plan" },
  destroy: {
    summary: "Destroy an environment, and remove its states and its record",
    details: "When there is nothing to destroy it succeeds with the status `absent`, and says where it looked."
  },
  auto: {
    summary: "Apply or destroy an environment, to match its pull request or workflow run",
    details: "For a pull request it applies while that is open and destroys once it is closed; a `closed` event never applies, and a run is skipped if a later run has applied. With no pull request it applies now, and destroys when the job ends."
  },
  output: { summary: "Publish an existing environment's outputs" },
  init: {
    summary: "Initialise a folder for your own Terraform commands",
    details: "The job's later `terraform` calls in that folder work on the environment's state."
  },
  validate: {
    summary: "Check formatting and validate",
    details: "Findings become annotations. It needs no backend and no credentials."
  },
  install: { summary: "Install Terraform or OpenTofu and put it on PATH" },
  list: {
    summary: "List the repository's environments",
    details: "It looks in the backends of `working-directory`. `environment-id` and `component` narrow the list."
  },
  sweep: {
    summary: "Destroy the environments that have outlived their use",
    details: "It destroys each environment whose pull request is closed, whose workflow run has ended or whose `ttl` is over."
  },
  respond: {
    summary: "Obey a `/mayfly` comment on a pull request",
    details: "On an `issue_comment` event it obeys `/mayfly deploy`, `destroy`, `extend DURATION`, `unlock`, `status` or `help` from someone with write permission. Any other comment is `skipped`."
  },
  extend: {
    summary: "Set a live environment's expiry to `ttl` from now",
    details: "It starts no plan, and changes nothing else."
  },
  unlock: {
    summary: "Release the locks on an environment's states and record",
    details: "It refuses while their holder is known to be alive, and never touches a base state."
  }
};
var COMMANDS = Object.keys(COMMAND_TEXTS);
var APPLYING = ["apply", "auto", "respond"];
var PLANNING = ["plan", ...APPLYING];
var CHANGING = [...APPLYING, "destroy", "sweep"];
var RECORDING = [...PLANNING, "init"];
var EVALUATING = [...RECORDING, "destroy", "sweep", "exec"];
var ON_ENVIRONMENT = [...RECORDING, "destroy", "exec", "output", "extend", "unlock"];
var ON_STORE = [...ON_ENVIRONMENT, "list", "sweep"];
var CREATING = [...APPLYING, "init"];
var WITH_DRY_RUN = ["destroy", "sweep", "respond"];

// src/options/sections/changes.ts
var CHANGES = {
  onlyChanged: {
    kind: boolean,
    commands: [...PLANNING, "output", "setup"],
    default: "false",
    text: "Deploy only the root modules that the pull request affects, and those that depend on them. The others get no copy: the deployed modules read their real states, which are often production's.",
    help: { output: "Report the units of which the environment has no copy as shared." }
  },
  alwaysDeploy: {
    kind: list("FOLDER"),
    commands: PLANNING,
    text: "With `only-changed`: folders or globs of root modules to deploy even if the pull request does not affect them."
  },
  watchFiles: {
    kind: folderMapping("glob", "infra/app: [src, Dockerfile]"),
    commands: PLANNING,
    text: "With `only-changed`: further files whose change deploys a root module, as YAML such as `infra/app: [src, Dockerfile]`. Globs work."
  },
  baseRef: {
    kind: matching("REF", /^[^-\s][^\r\n]*$/, "a branch, a tag or a commit"),
    commands: PLANNING,
    otherwise: "the pull request's base branch",
    text: "With `only-changed`: the branch or commit to compare with. Mayfly then gets the changed files from git instead of GitHub, so check out with `fetch-depth: 0`."
  }
};

// src/options/sections/github.ts
var GITHUB = {
  githubToken: {
    kind: text("TOKEN"),
    commands: ON_STORE,
    secret: true,
    fallbacks: ["GITHUB_TOKEN", "GH_TOKEN"],
    otherwise: "the job's token; on the command line `GITHUB_TOKEN` or `GH_TOKEN`",
    text: "The GitHub token with which Mayfly writes comments and deployments, and looks up pull requests and workflow runs."
  },
  comment: {
    kind: choice(["auto", "full", "summary", "none"]),
    commands: ["plan", ...CHANGING, "extend"],
    default: "auto",
    text: "How much the pull request's comment shows. `full`: the whole report. `summary`: the status, resource addresses and URL, but no values. `none`: no comment. `auto`: `full` in a repository known to be private, and otherwise `summary`."
  },
  urlOutput: {
    kind: text("NAME"),
    commands: [...APPLYING, "output"],
    default: "url",
    text: "The name of the Terraform output that holds the environment's URL. The comment and the GitHub deployment link to that URL."
  },
  deployment: {
    kind: boolean,
    commands: CHANGING,
    default: "false",
    text: "Show the environment as a GitHub deployment. Needs the permission `deployments: write`."
  },
  redact: {
    kind: secretList,
    commands: [...COMMANDS, "exec"],
    secret: true,
    text: "Further secrets to hide in logs, job summaries and comments, since GitHub does not mask comments. Unlike in other lists, a line that starts with `#` counts too."
  },
  matrix: {
    kind: document,
    commands: [...APPLYING, "destroy"],
    otherwise: "the job's matrix values",
    text: "Identifies this job of a matrix, so that closing a pull request destroys only what this job applied. Set it only if a matrix value changes from push to push: then give only the values that stay the same."
  }
};

// src/options/sections/lifetime.ts
var LIFETIME = {
  cleanup: {
    kind: choice(["never", "on-failure", "always"]),
    commands: CREATING,
    default: "never",
    text: "When to destroy an environment that this job created. `on-failure`: if this apply fails. `always`: when the job ends. It works with `apply` and `auto`; `init` accepts only `always`."
  },
  skipDestroy: {
    kind: boolean,
    commands: [...CREATING, "destroy"],
    default: "false",
    text: "Keep the environment where this step would destroy it, for example to debug it. After a step with this input, `auto` and `cleanup` keep the environment, and `sweep` waits for its `ttl`, until an apply without it."
  },
  forceDestroy: {
    kind: boolean,
    commands: ["plan", ...CHANGING],
    otherwise: "`true` if the environment ends with a pull request or a workflow run",
    text: "Turn off deletion protection on the environment's own resources, so that they can be destroyed. That covers `prevent_destroy`, buckets and registries with contents, final snapshots and recovery windows. Their data is deleted with no backup. It has no effect with `isolate: false`."
  },
  ttl: {
    kind: lifetime,
    commands: ["plan", ...CREATING, "extend"],
    help: { extend: "How long from now the environment is to live; required." },
    text: "How long the environment lives after its last apply, such as `3d`. The next `sweep` after that time destroys it. With `extend`, the time counts from now. The `ttl` of a `plan` never destroys resources: it only lets a sweep remove the empty state that a plan can leave."
  },
  maxEnvironments: {
    kind: integer(1, 1e4),
    commands: CREATING,
    text: "The most environments that the repository may have at once. A step that would create another is skipped with `limit-reached`; `init` fails instead. Updates and destroys are never blocked."
  },
  requireLabel: {
    kind: text("LABEL"),
    commands: ["auto", "respond"],
    text: "With `auto`: deploy only while the pull request has this label, and destroy once the label is removed. Add `labeled` and `unlabeled` to the workflow's event types."
  },
  keepLabel: {
    kind: text("LABEL"),
    commands: ["auto", "sweep", "respond", "list"],
    default: "keep-environment",
    text: "While a pull request has this label, `auto` and `sweep` keep its environment, even after the close or past its `ttl`."
  },
  snapshot: {
    kind: boolean,
    commands: [...CHANGING, "init"],
    default: "true",
    text: "Store each apply's code and variables beside the state, so that a destroy works after the branch is gone. With `false`, a destroy uses the checkout, and needs the apply's variables again."
  },
  snapshotFiles: {
    kind: list("GLOB"),
    commands: CREATING,
    text: "Files outside the module that a destroy needs, such as scripts, to store with each apply. Give globs relative to `GITHUB_WORKSPACE`, normally the repository's root. `!` in front leaves files out."
  },
  snapshotEnv: {
    kind: words(environmentVariable),
    commands: CREATING,
    text: "Names of environment variables that a destroy needs, to store encrypted with each apply. Needs `snapshot-key`."
  },
  snapshotKey: {
    kind: text("SECRET"),
    commands: [...CHANGING, "init", "exec"],
    secret: true,
    text: "A secret that encrypts the code and variables that each apply stores for the destroy. Give the same key to every step that applies, destroys or sweeps. Without it, secret and `TF_VAR_` values are not stored, so a destroy must be given them again."
  },
  dryRun: {
    kind: boolean,
    commands: WITH_DRY_RUN,
    default: "false",
    help: {
      respond: "Only check the comment's command, its author's permission and whether the code is a fork's."
    },
    text: "Only report what `destroy` or `sweep` would destroy. With `respond`, only check the comment's command, its author's permission and whether the code is a fork's, which needs no checkout. Refused with any other command."
  }
};

// src/options/sections/names.ts
var NAMES = {
  uniqueNames: {
    kind: boolean,
    commands: PLANNING,
    default: "false",
    text: "Put the environment's ID into every resource name that would be the same in each environment. The queue `orders` becomes `orders-pr-42`. It has no effect with `isolate: false`."
  },
  skipResources: {
    kind: list("ADDRESS"),
    commands: PLANNING,
    text: "Resources or modules to leave out of the environment, together with what depends on them. `*` is a wildcard, as in `aws_route53_record.*`. Refused with `isolate: false`."
  }
};

// src/options/sections/running.ts
var script = { ...document, placeholder: "SCRIPT" };
var LONGEST_WAIT = "24d";
function namesIn(allowed) {
  const names = Object.entries(allowed).map(([name, takes]) => takes === "off" ? `${name}=false` : name);
  return `\`${names.join("`, `")}\``;
}
var RUNNING = {
  initArgs: {
    kind: argumentList("init"),
    commands: [...EVALUATING, "validate"],
    text: `Extra arguments for \`terraform init\`. Allowed: ${namesIn(INIT_ARGUMENTS)}.`
  },
  planArgs: {
    kind: argumentList("plan"),
    commands: PLANNING,
    text: `Extra arguments for \`terraform plan\`. Allowed, if your Terraform or OpenTofu has them: ${namesIn(PLAN_ARGUMENTS)}.`
  },
  parallelism: {
    kind: integer(1, 1e4),
    commands: ["plan", ...CHANGING],
    otherwise: "Terraform's own",
    text: "How many resources Terraform works on at once."
  },
  lockTimeout: {
    kind: duration("0s", LONGEST_WAIT),
    commands: EVALUATING,
    default: "5m",
    text: "How long to wait for a locked state, or for another run on the same environment."
  },
  attempts: {
    kind: integer(1, 100),
    commands: EVALUATING,
    default: "1",
    text: "How many times to try each init, apply and destroy before the step fails. Each attempt makes a new plan."
  },
  retryInterval: {
    kind: duration("0s", LONGEST_WAIT),
    commands: EVALUATING,
    default: "30s",
    text: "With `attempts` above 1: how long to wait before the next attempt."
  },
  attemptTimeout: {
    kind: duration("1ms", LONGEST_WAIT),
    commands: EVALUATING,
    text: "How long one attempt at an init, apply or destroy may take, such as `20m`. Terraform is then interrupted, and given time to save its state."
  },
  replace: {
    kind: list("ADDRESS"),
    commands: PLANNING,
    text: "Resources to destroy and create again, as with Terraform's `-replace`."
  },
  onTainted: {
    kind: choice(["replace", "untaint", "fail"]),
    commands: APPLYING,
    default: "replace",
    text: "What an apply does with tainted resources. `replace` creates them again, as Terraform does. `untaint` keeps them as they are. `fail` stops the step."
  },
  taintedCleanup: {
    kind: boolean,
    commands: CHANGING,
    default: "true",
    text: "Untaint resources before a destroy, so that their destroy-time provisioners run. Terraform skips those provisioners on a tainted resource."
  },
  provisionerChanges: {
    kind: choice(["warn", "replace", "ignore"]),
    commands: PLANNING,
    default: "warn",
    text: "What to do when you add or edit a creation-time provisioner of an existing resource, which Terraform ignores. `replace` creates the resource again, so that the provisioner runs."
  },
  expectedPlan: {
    kind: text("FINGERPRINT"),
    commands: APPLYING,
    text: "The `plan-fingerprint` output of a plan that someone has approved. If the new plan differs, nothing is applied. Refused in HCP Terraform's remote runs that cannot save a plan."
  },
  deployTrigger: {
    kind: text(),
    commands: APPLYING,
    text: "Set this to any text to skip init and plan when nothing has changed since the last successful apply. Mayfly compares this text, the module's files and variables, and the states that the module reads. It does not notice drift."
  },
  "before-init": {
    kind: script,
    commands: [...ON_STORE, "validate"],
    text: "Shell commands to run in each root module's folder before Mayfly reads it, for example to generate files. Like all hooks, they get the environment's ID in `MAYFLY_ENVIRONMENT_ID`. They run only in the checkout, never in the stored files that a destroy uses."
  },
  "before-apply": {
    kind: script,
    commands: APPLYING,
    text: "Shell commands to run in each root module's folder after init, before an apply makes its plan. If they fail, that module is not applied."
  },
  "after-plan": {
    kind: script,
    commands: PLANNING,
    text: "Shell commands that check each root module's plan, whose JSON is in the file `$MAYFLY_PLAN_JSON`. If they fail, that module is not applied."
  },
  "after-apply": {
    kind: script,
    commands: APPLYING,
    text: "Shell commands to run in each root module's folder after a successful apply."
  },
  "before-destroy": {
    kind: script,
    commands: CHANGING,
    text: "Shell commands to run in each root module's folder before it is destroyed. If they fail, that module is not destroyed."
  },
  "after-destroy": {
    kind: script,
    commands: CHANGING,
    text: "Shell commands to run in each root module's folder after it is destroyed."
  },
  dependsOn: {
    kind: folderMapping("folder", "app: [network]"),
    commands: EVALUATING,
    text: "The order of several root modules, as YAML: `app: [network]` applies `app` after `network`. You need it only where Mayfly cannot find the order from `terraform_remote_state` or Terragrunt's dependencies."
  },
  maxParallel: {
    kind: integer(1, 1e3),
    commands: [...ON_STORE, "validate"],
    default: "4",
    text: "How many root modules Mayfly works on at once, or how many environments a sweep destroys at once."
  },
  allow: {
    kind: words(choice(["forks", "imports", "local-state", "fixed-names"])),
    commands: [...ON_STORE, "validate"],
    text: "Safety checks to turn off. `forks`: run the code of a pull request from a fork. `imports`: let an environment import existing resources. `local-state`: apply with a local state on a GitHub-hosted runner, which loses that state. `fixed-names`: apply even if a resource has the name of an object outside the environment."
  }
};

// src/options/sections/tool.ts
var WITH_TOOL = [...COMMANDS, "exec"];
var TOOL = {
  tool: {
    kind: choice(["terraform", "opentofu"], { tofu: "opentofu" }),
    commands: [...WITH_TOOL, "isolate", "setup"],
    default: "terraform",
    text: "Whether to run Terraform or OpenTofu. `tofu` also means OpenTofu."
  },
  terraformVersion: {
    kind: versionConstraint,
    commands: [...WITH_TOOL, "setup"],
    otherwise: "the nearest version file, such as `.terraform-version`, else `required_version`",
    text: "The version of Terraform or OpenTofu: an exact version, a constraint such as `~> 1.9.0`, or `latest`. Mayfly installs it if needed."
  },
  terragruntVersion: {
    kind: exactVersion,
    commands: [...ON_STORE, "validate", "setup"],
    otherwise: "a version file, such as `.terragrunt-version`, else the Terragrunt on PATH",
    text: "The exact Terragrunt version, for folders with a `terragrunt.hcl`."
  },
  mirror: {
    kind: baseUrl,
    commands: WITH_TOOL,
    text: "The URL of your own server from which to download Terraform, OpenTofu and Terragrunt."
  },
  signingKey: {
    kind: publicKey,
    commands: WITH_TOOL,
    otherwise: "HashiCorp's or OpenTofu's key",
    text: "The armoured PGP public key that verifies a download of Terraform or OpenTofu. Set it if your `mirror` signs its own checksums."
  },
  checksum: {
    kind: checksum,
    commands: WITH_TOOL,
    text: "The SHA-256 of the Terraform or OpenTofu archive to download. Mayfly checks this instead of the release's signature."
  }
};

// src/options/sections/variables.ts
var VARIABLES = {
  variables: {
    kind: document,
    commands: [...EVALUATING, "validate", "setup"],
    text: "Values of Terraform variables, in tfvars syntax, YAML or JSON. They override var files. If a variable is both listed here and set as `TF_VAR_name`, the `TF_VAR_` value is used. A variable that no root module declares gets a warning. In a value, `${mayfly.id}` becomes the environment's ID, such as `pr-42`, and `${mayfly.hash}` becomes eight hex digits made from the repository and the ID."
  },
  varFiles: {
    kind: list("FILE"),
    commands: [...EVALUATING, "validate", "setup"],
    text: "Variable files, as for Terraform's `-var-file`. Paths are relative to the root module, and a later file wins. Write `?preview.tfvars` if the file may be missing."
  },
  idVariable: {
    kind: identifier,
    commands: [...EVALUATING, "setup"],
    default: "environment_id",
    text: "The Terraform variable that receives the environment's ID, such as `pr-42`, if the module declares it. The ID overrides var files and `TF_VAR_`, but not `variables`. A name other than the default must be declared by some root module."
  }
};

// src/options/sections/where.ts
var ON_BACKEND = [...ON_STORE, "isolate", "setup"];
var WHERE = {
  command: {
    kind: choice(COMMANDS),
    commands: [],
    otherwise: "required",
    text: "What to do. For previews, use `auto`: it applies while the pull request is open, and destroys once it is closed."
  },
  workingDirectory: {
    kind: list("FOLDER"),
    commands: [...COMMANDS, "exec", "isolate", "setup"],
    default: ".",
    text: "The root module's folder. With several lines or a glob, all those root modules are deployed in order, as one environment: a stack. `!` in front leaves a folder out.",
    help: {
      setup: "The root modules to make previews of. Without it, setup looks through the whole repository."
    }
  },
  environmentId: {
    kind: text("ID"),
    commands: ON_STORE,
    otherwise: "`pr-<number>`, or `run-<run id>` with no pull request or with `cleanup: always`",
    text: "The environment's name, or `random` to make one up. It is lower-cased. A name with characters outside `a-z0-9-`, or more than 40, is shortened and gets a hash. It cannot be `default`, nor start or end with a separator such as `-`. Required outside GitHub Actions.",
    help: {
      list: "Only this environment.",
      sweep: "Only this environment.",
      destroy: "The environment's name; required outside GitHub Actions.",
      exec: "The environment's name; required outside GitHub Actions.",
      output: "The environment's name; required outside GitHub Actions.",
      extend: "The environment's name; required outside GitHub Actions.",
      unlock: "The environment's name; required outside GitHub Actions.",
      others: "The environment's name, or `random` to make one up; required outside GitHub Actions."
    }
  },
  pullRequest: {
    kind: integer(1, 2 ** 31 - 1),
    commands: ON_ENVIRONMENT,
    otherwise: "the event's pull request",
    text: "The number of the pull request that the environment is for. Set it when the event has none, as on `workflow_dispatch`."
  },
  owner: {
    kind: choice(["pull-request", "run", "none"]),
    commands: RECORDING,
    otherwise: "depends on the step",
    text: "Whether the environment lives as long as its pull request, its workflow run, or neither. With `none`, only `destroy` or `ttl` ends it. If you leave this out, the first rule that fits decides: `run` with `cleanup: always` or a `run-` or `random` ID in a workflow; `pull-request` if there is a pull request; `run` for `auto`; otherwise `none`."
  },
  component: {
    kind: text("NAME"),
    commands: ON_STORE,
    otherwise: "the text of `working-directory`",
    text: "A name for the part of the environment that this step deploys. Each component has its own pull request comment, and can be destroyed alone. Set it so that the name stays when you edit `working-directory`."
  },
  isolate: {
    kind: boolean,
    commands: ["plan", "apply", "output", "init"],
    default: "true",
    text: "Give the environment a state of its own. With `false`, work on the state that your backend names (the base state), as for the real deployment or a drift check. `false` is refused with `destroy`, `auto`, `sweep` and `cleanup`."
  },
  statePrefix: {
    kind: statePrefix,
    commands: ON_BACKEND,
    default: "mayfly",
    text: "The prefix in your state bucket, or other backend, under which Mayfly keeps environments' states and its own data. Use lower-case letters, digits, `_` and `-`, in parts joined by `/`."
  },
  hcpProject: {
    kind: text("NAME"),
    commands: ON_STORE,
    otherwise: "the project of the workspace that your code names",
    text: "The existing HCP Terraform project in which Mayfly creates its workspaces. Without it, previews share production's project, so their token has full rights to production's workspace."
  },
  backendType: {
    kind: text("TYPE"),
    commands: ON_BACKEND,
    text: "The backend type, such as `s3`, for a root module that has no backend block."
  },
  backendConfig: {
    kind: document,
    commands: ON_BACKEND,
    text: "The backend settings that you give `terraform init`, as `key=value` lines, HCL, YAML or JSON. Give the real deployment's state key: Mayfly derives each environment's key from it. These settings override `backend-config-files`."
  },
  backendConfigFiles: {
    kind: list("FILE"),
    commands: ON_BACKEND,
    text: "Files of backend settings, as for `terraform init -backend-config=FILE`. Paths are relative to the root module, and a later file wins."
  },
  workspace: {
    kind: workspaceName,
    commands: ON_BACKEND,
    fallbacks: ["TF_WORKSPACE"],
    otherwise: "`TF_WORKSPACE`",
    text: "The Terraform workspace that previews are based on, such as `staging`. Each environment still gets its own state, but `terraform.workspace` gives this name instead of the environment's ID. Only `isolate: false` creates the workspace if it is missing."
  },
  remoteState: {
    kind: choice(["auto", "all", "none"]),
    commands: EVALUATING,
    default: "auto",
    text: "Whether `terraform_remote_state` reads this environment's own copy of a state, or the shared state that it names. `auto`: the copy if there is one. `all`: always the copy, and a missing copy is an error. `none`: always the shared state."
  },
  remoteStateExclude: {
    kind: list("READER"),
    commands: EVALUATING,
    text: "`terraform_remote_state` data sources that always read the shared state, never this environment's copy. Give a name such as `dns`, or a full address. `tfe_outputs` and Terragrunt's `dependency.NAME` work too. An entry that matches nothing gets a warning."
  }
};

// src/options/inputs.ts
var SECTIONS = {
  Where: WHERE,
  Tool: TOOL,
  Variables: VARIABLES,
  Names: NAMES,
  Changes: CHANGES,
  Running: RUNNING,
  Lifetime: LIFETIME,
  GitHub: GITHUB
};
var INPUTS = Object.entries(SECTIONS).flatMap(
  ([section, rows]) => Object.entries(rows).map(([key, input]) => {
    const name = key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
    const variable = `MAYFLY_${name.toUpperCase().replaceAll("-", "_")}`;
    return { ...input, key, name, variable, section };
  })
);
var SECTION_TITLES = Object.keys(SECTIONS);
var INPUT_NAMES = INPUTS.map(({ name }) => name);
var SECRET_INPUTS = INPUTS.filter(({ secret }) => secret).map(({ name }) => name);

// src/host/escape-commands.ts
var INVISIBLE = String.raw`\p{Cf}\p{M}\p{Default_Ignorable_Code_Point}`;
var COMMAND = new RegExp(String.raw`^([\t\p{Zs}${INVISIBLE}]*:)[${INVISIBLE}]*(?=:)`, "gmu");
var OLD_COMMAND = new RegExp(String.raw`#[${INVISIBLE}]*#[${INVISIBLE}]*\[`, "gu");
function escapeCommands(text2) {
  return text2.replace(COMMAND, "$1 ").replace(OLD_COMMAND, "## [");
}
function escapedJson(value) {
  return JSON.stringify(value).replace(OLD_COMMAND, (found) => found.slice(0, -1) + escaped("[")).replace(/[\p{Cc}\u2028\u2029]/gu, escaped);
}
function escaped(character) {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
}

// src/options/parse.ts
async function parseOptions(given, env) {
  const problems = [];
  const values = {};
  const hooks = {};
  for (const input of INPUTS) {
    const source = sourceOf(input, given, env);
    let value;
    try {
      value = source && await input.kind.read(source.text);
    } catch (error) {
      if (!(error instanceof BadValue)) throw error;
      problems.push(`${source?.label}: ${input.secret ? "this value cannot be used." : error.message}`);
    }
    if (value === void 0 || Array.isArray(value) && value.length === 0)
      value = await (input.default === void 0 ? input.kind.empty?.() : input.kind.read(input.default));
    if (value !== void 0) (/^(before|after)-/.test(input.key) ? hooks : values)[input.key] = value;
    if (input.key === "command" && !source) problems.push(`command: none is given. Use ${either(COMMANDS)}.`);
  }
  const command = values.command;
  const options = { ...values, command: command ?? "plan", hooks };
  return { options, problems: [...problems, ...conflictsOf(options, command)] };
}
function sourceOf({ name, variable, fallbacks = [] }, given, env) {
  return [
    { label: name, text: given[name] ?? "" },
    ...[variable, ...fallbacks].map((key) => ({ label: `${name} (from ${key})`, text: env[key] ?? "" }))
  ].find(({ text: text2 }) => text2.trim() !== "");
}
function conflictsOf(options, command) {
  const isOneOf = (commands) => commands.some((name) => name === command);
  const hasCleanup = options.cleanup !== "never";
  const rules = [
    [
      !options.isolate && isOneOf(["destroy", "auto", "sweep"]),
      `isolate: false is refused with ${command}, since Mayfly never destroys the base state. Remove it.`
    ],
    [
      !options.isolate && isOneOf(["respond", "extend", "unlock"]),
      `isolate: false is refused with ${command}, which works only on an environment. Remove it.`
    ],
    [
      !options.isolate && hasCleanup,
      `isolate: false is refused with cleanup: ${options.cleanup}, since Mayfly never destroys the base state. Remove one of them.`
    ],
    [
      !options.isolate && options.skipResources.length > 0,
      "skip-resources is refused with isolate: false, since the base state must have all of its module. Remove one of them."
    ],
    [
      options.onlyChanged && !options.isolate,
      "only-changed is refused with isolate: false, which makes no copies. Remove one of them."
    ],
    [
      options.onlyChanged && options.remoteState === "all",
      "only-changed is refused with remote-state: all, under which no reader gets a shared state. Remove one of them."
    ],
    [
      options.skipResources.length > 0 && options.planArgs.some((arg) => /^-(target|exclude)/.test(arg)),
      "skip-resources cannot be combined with -target or -exclude in plan-args. Remove one of them."
    ],
    [
      hasCleanup && command !== void 0 && !isOneOf(CREATING),
      `cleanup: ${command} creates nothing to clean up. Use it only with ${either(CREATING)}.`
    ],
    [
      options.cleanup === "on-failure" && command === "init",
      'cleanup: on-failure is refused with init, which cannot see whether your own terraform fails. Use always, or add a destroy step with "if: failure()".'
    ],
    [
      options.cleanup === "always" && command === "respond",
      "cleanup: always is refused with respond, whose environment outlives the job. Remove it."
    ],
    [
      options.dryRun && command !== void 0 && !isOneOf(WITH_DRY_RUN),
      `dry-run: ${command} has no dry run, and would really run. Use it only with ${either(WITH_DRY_RUN)}; plan shows what an apply would do.`
    ],
    [
      options.snapshotEnv.length > 0 && options.snapshotKey === void 0,
      "snapshot-env: environment variables are stored only encrypted. Set snapshot-key too."
    ]
  ];
  return rules.filter(([applies]) => applies).map(([, problem]) => problem);
}

export {
  COMMAND_TEXTS,
  COMMANDS,
  CHANGING,
  INPUTS,
  SECTION_TITLES,
  INPUT_NAMES,
  escapeCommands,
  escapedJson,
  parseOptions
};
