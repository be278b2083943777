const require = process.getBuiltinModule('module').createRequire(import.meta.url), __dirname = import.meta.dirname;
import {
  fixedNamesIn
} from "./chunk-VYAOGSNF.js";
import {
  Configuration,
  DRIVERS,
  Leases,
  MOST_UNITS,
  PUBLIC_HOST,
  addressIn,
  addressOfReader,
  addressRead,
  argumentsOf,
  backendOf,
  fillPlaceholders,
  findBackend,
  findFolders,
  folderAt,
  glob,
  inspect,
  isHcp,
  isManaged,
  leavesOf,
  locationOf,
  missingValues,
  orderOf,
  parseBackendConfig,
  parseVariables,
  readAssignments,
  rowOf,
  textOf,
  typeOf,
  varyingIn
} from "./chunk-DG7ZU34J.js";
import {
  attributeOf,
  constantOf,
  literal,
  readBody,
  withTexts
} from "./chunk-GSBX2NKK.js";
import {
  FileJournal
} from "./chunk-UABZAHV3.js";
import {
  INPUTS,
  INPUT_NAMES,
  escapeCommands,
  escapedJson,
  parseOptions
} from "./chunk-MMX3MHTW.js";
import {
  BadUsage,
  counted,
  outputOf,
  printable,
  redactJson,
  shortList
} from "./chunk-SH5RVEG2.js";
import "./chunk-ATBDPVF2.js";
import {
  isInside,
  relativeName
} from "./chunk-MYGTNZHF.js";
import {
  isObject,
  omit
} from "./chunk-URVGRNCE.js";
import {
  require_dist
} from "./chunk-EGMBINZV.js";
import "./chunk-ZB3RFB6S.js";
import {
  Failure,
  asFailure,
  orElse
} from "./chunk-QTGZBBEK.js";
import {
  __toESM
} from "./chunk-HFGGCE6B.js";

// src/setup/setup.ts
import { lstatSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname as dirname4, join as join2 } from "node:path";

// src/setup/code-findings.ts
import { resolve as resolve2 } from "node:path";

// src/setup/repository.ts
import { existsSync, readFileSync, statSync } from "node:fs";
import { resolve } from "node:path";
var TOOL_FOLDERS = [".git", ".terraform", ".terragrunt-cache", ".terragrunt-stack", "node_modules"];
async function readRepository({ workspace, repository, env }) {
  const git = async (...args) => (await outputOf("git", args, { cwd: workspace, env }))?.toString();
  const [listed, remotes, remoteHead, usual] = await Promise.all([
    git("ls-files", "-z", "--cached", "--others", "--exclude-standard"),
    git("remote", "--verbose"),
    git("symbolic-ref", "--short", "refs/remotes/origin/HEAD"),
    git("branch", "--list", "--format=%(refname:short)", "main", "master")
  ]);
  const ignore = TOOL_FOLDERS.map((name) => `**/${name}`);
  const paths = listed?.split("\0") ?? await glob("**", { cwd: workspace, dot: true, ignore, followSymbolicLinks: false });
  const files = paths.filter((path) => path !== "" && !path.split("/").some((step) => TOOL_FOLDERS.includes(step))).map((path) => resolve(workspace, path)).filter((file) => existsSync(file));
  const at = remotes?.toLowerCase().indexOf(repository) ?? -1;
  const spelled = at < 0 ? repository : remotes?.slice(at, at + repository.length);
  return {
    files: new Set(files.sort()),
    name: repository.includes("/") ? spelled : void 0,
    defaultBranch: remoteHead?.trim().replace(/^origin\//, "") ?? (usual?.trim() === "master" ? "master" : "main")
  };
}
var LARGEST_SEARCHED = 2 ** 21;
function placeOfText(files, text) {
  const has = (line) => typeof text === "string" ? line.includes(text) : text.test(line);
  for (const file of files) {
    const stats = statSync(file, { throwIfNoEntry: false });
    if (!stats?.isFile() || stats.size > LARGEST_SEARCHED) continue;
    const lines = readFileSync(file, "utf8").split("\n");
    const index = lines.findIndex((line) => has(line) && !/^\s*(#|\/\/)/.test(line));
    if (index >= 0) return { file, line: index + 1 };
  }
  return void 0;
}

// src/setup/stages.ts
import { posix } from "node:path";
var STAGES = [
  /^(previews?|review)$/,
  /^(dev|devel|develop|development)\d*$/,
  /^(sandbox|sbx)$/,
  /^(test|testing|qa|integration)\d*$/,
  /^(staging|stage|stg|uat|preprod|nonprod)\d*$/,
  /^(demo|acc|acceptance)\d*$/
];
var PRODUCTION = /^(prod|production|prd|pro|live|dr)\d*$/;
var SURELY_PRODUCTION = "prod|production|prd";
var HOLDERS = /^(live|nonprod)$/;
var HOLDS_STAGES = /^(envs?|environments?|stages)$/i;
var COMMON = /^_|^(common|shared|globals?|defaults?|base|all|management|mgmt|modules)$/i;
function isProduction(name) {
  return PRODUCTION.test(name);
}
function rankOf(name) {
  const rank = STAGES.findIndex((pattern) => pattern.test(name));
  return rank >= 0 ? rank : STAGES.length + Number(isProduction(name));
}
function stageOf(path) {
  const steps2 = path.replace(/([a-z])([A-Z])/g, "$1-$2").toLowerCase().replace(/\b(pre|non)[-_]prod(uction)?/g, "$1prod").split("/");
  const known = steps2.map((step) => step.split(/[-_.]/).find((word) => rankOf(word) !== STAGES.length));
  const unlisted = steps2.map((step, index2) => {
    const [stem = ""] = step.split(".");
    return HOLDS_STAGES.test(steps2[index2 - 1] ?? "") && !COMMON.test(stem) ? stem : void 0;
  });
  const names = steps2.map((_, index2) => known[index2] ?? unlisted[index2]);
  const inProduction = names.findIndex((name2) => name2 && name2 !== "live" && isProduction(name2));
  const ofItsOwn = known.findLastIndex(
    (name2, at) => name2 && !HOLDERS.test(name2) && (name2 === steps2[at] || unlisted[at])
  );
  const index = [inProduction, ofItsOwn].find((at) => at >= 0) ?? names.findLastIndex(Boolean);
  const name = names[index];
  if (!name) return void 0;
  const shape = steps2.map((step, at) => step.replace(names[at] ?? "/", "*")).join("/");
  return { name, before: steps2.slice(0, index).join("/"), shape };
}
function namesProduction(path) {
  return new RegExp(String.raw`^(${SURELY_PRODUCTION})\d*$`).test(stageOf(path)?.name ?? "");
}
function comparisonOf(value) {
  const name = String.raw`\\?"(?!(?:${SURELY_PRODUCTION}|default)\\?")[\w-]+\\?"`;
  const list = String.raw`\[(?:[^\]]*,)?\s*${name}[^\]]*\]`;
  return String.raw`${value}\s*[!=]=\s*${name}|${name}\s*[!=]=\s*${value}|\bcontains\(\s*${list}\s*,\s*${value}`;
}
function bestStage(names) {
  return names.toSorted((a, b) => rankOf(a) - rankOf(b) || a.localeCompare(b))[0];
}
function whyStage(name, all) {
  const names = [...new Set(all)].sort();
  if (names.length > 1) return `Of ${names.join(", ")}, ${name} is the furthest from production.`;
  return `Only ${name} has such a file.`;
}
function isCopyOf(shape, folder) {
  const [start = "", end = ""] = shape.split("*");
  const path = folder.toLowerCase();
  const name = path.slice(start.length, path.length - end.length);
  const fits = path === start + name + end && /^\w+$/.test(name) && !COMMON.test(name);
  return fits || path === shape.replace(/[-_.]\*|\*[-_.]/, "");
}
function chooseFolders(folders) {
  const staged = folders.flatMap((folder) => {
    const stage2 = stageOf(folder);
    return stage2 ? [{ folder, ...stage2 }] : [];
  });
  const copies = staged.filter(
    (one) => staged.some(({ shape, name }) => shape === one.shape && name !== one.name)
  );
  const wholeSteps = staged.filter(({ folder, name }) => folder.toLowerCase().split("/").includes(name));
  const production = staged.filter(
    (one) => namesProduction(one.folder) || isProduction(one.name) && wholeSteps.includes(one)
  );
  const hasOther = production.some((one) => wholeSteps.some(({ name }) => name !== one.name));
  const unstaged = folders.filter((folder) => !stageOf(folder) && !COMMON.test(posix.basename(folder)));
  const without = (spare) => ({
    taken: folders.filter((folder) => !spare.some((copy) => copy.folder === folder))
  });
  if (copies.length === 0 && !hasOther)
    return without(production.filter(({ shape }) => unstaged.some((other) => isCopyOf(shape, other))));
  const isAmongServices = copies.every(
    ({ folder }) => unstaged.some((other) => posix.dirname(other) === posix.dirname(folder))
  );
  if (isAmongServices && wholeSteps.length === 0 && production.length === 0) {
    const bestLike = (shape) => bestStage(copies.flatMap((other) => other.shape === shape ? other.name : []));
    return without(copies.filter(({ shape, name }) => name !== bestLike(shape)));
  }
  const names = staged.map(({ name }) => name);
  const stage = bestStage(names) ?? "";
  const bestBeside = (before) => bestStage(staged.flatMap((other) => other.before === before ? other.name : []));
  const taken = staged.filter(
    ({ name, before }) => name === bestBeside(before) && (name === stage || !isProduction(name))
  );
  return { taken: taken.map(({ folder }) => folder), stage, why: whyStage(stage, names) };
}

// src/setup/code-findings.ts
function protectedResources({ tree }) {
  return tree.flatMap(
    ({ path, module }) => module.resources.flatMap(({ type, name, preventDestroy, file, line }) => {
      const content = module.blocks.get(`${type}.${name}`)?.content() ?? {};
      const set = Object.entries(rowOf(type)?.unprotected ?? {}).filter(([key, lifted]) => content[key] !== void 0 && constantOf(content[key]) !== lifted).map(([key]) => `the value of ${key}`);
      const protections = [...preventDestroy ? ["prevent_destroy"] : [], ...set];
      if (protections.length === 0) return [];
      const message = `${addressIn(path, `${type}.${name}`)} is protected by ${protections.join(" and ")}.`;
      const remedy = "Mayfly lifts that from a preview's own copy, whose data is then deleted with no backup.";
      return [{ level: "note", kind: "protected", message, remedy, file, line }];
    })
  );
}
function productionFolder({ name, dir }) {
  if (!namesProduction(name)) return [];
  const message = "This folder looks like production's, so previews get production's settings.";
  const remedy = "Check that its providers and variables do not point at production's account or services. To copy another folder, run setup again with --working-directory.";
  return [{ level: "note", kind: "production-values", message, remedy, file: dir }];
}
function productionValues({ dir, values }) {
  const strongest = [...new Map(values.map(({ name, file }) => [name, file]))];
  return [...new Set(strongest.flatMap(([, file]) => file ?? []))].filter((file) => isProduction(stageOf(relativeName(dir, file))?.name ?? "")).map((file) => ({
    level: "note",
    kind: "production-values",
    message: `Previews get production's values from this file: ${shortList(strongest.flatMap(([name, from]) => from === file ? name : []))}.`,
    remedy: "If these label a preview as production or point it at production's services, override them in the variables input, or give var-files a file for previews.",
    file
  }));
}
async function imports({ options }, { tree }) {
  const findings = [];
  for (const file of new Set(tree[0]?.module.imports.map((place2) => place2.file))) {
    for (const { line, body } of (await readBody(file, options.tool)).blocks("import", 0)) {
      const isConditional = attributeOf(body, "for_each") !== void 0;
      findings.push({
        level: isConditional ? "note" : "blocks",
        kind: "import",
        message: "A preview that imports an object would own what is not its own, so Mayfly refuses that.",
        remedy: isConditional ? "Make sure that for_each is empty in a preview." : "Remove the import block once it has been applied, or give it a for_each that is empty in a preview.",
        file,
        line
      });
    }
  }
  return findings;
}
function workspaceAsKey(unit) {
  return placeOfWorkspace(
    unit,
    (key) => String.raw`[\w)\]]\[\s*${key}\s*\]|\blookup\([^,]*,\s*${key}\s*\)|file\("[^"]*\$\{${key}\}`
  );
}
function workspaceComparison(unit) {
  const place2 = placeOfWorkspace(unit, comparisonOf);
  if (!place2) return [];
  const message = "terraform.workspace is compared with a stage's name here, and in a preview it is the ID.";
  const remedy = "If the other branch has production's values, run setup again with --workspace NAME.";
  return [{ level: "note", kind: "workspace", message, remedy, ...place2 }];
}
function placeOfWorkspace({ tree }, patternFor) {
  const places = tree.flatMap(({ module }) => {
    if (!module.usesWorkspace) return [];
    const aliases = [...module.locals].flatMap(
      ([name, value]) => typeof value === "string" && /^\$\{\s*(terraform|tofu)\.workspace\s*\}$/.test(value) ? `local\\.${name}` : []
    );
    const key = `(${["(terraform|tofu)\\.workspace", ...aliases].join("|")})`;
    return placeOfText(module.files, new RegExp(patternFor(key))) ?? [];
  });
  return places[0];
}
var READ_BY_FUNCTION = /\b(?:templatefile|file(?:base64)?(?:md5|sha\d+)?)\(\s*"([^"]+)"/g;
var READ_BY_ARGUMENT = /^(filename|source_dir|source_file)$/;
function builtFiles({ context }, { tree }, { files }) {
  const named = tree.flatMap((node) => pathsNamedIn(node, tree[0]?.module.dir ?? ""));
  const written = new Set(named.flatMap(({ path, isWritten }) => isWritten ? path : []));
  const isThere = (path) => files.has(path) || written.has(path) || [...files].some((file) => isInside(path, file) || isInside(file, path));
  const missing = new Map(named.filter(({ path }) => !isThere(path)).map((entry) => [entry.path, entry]));
  return [...missing.values()].map(({ path, text, module }) => ({
    level: "note",
    kind: "built-file",
    message: `${relativeName(context.workspace, path)} is not in the repository.`,
    remedy: "Build it in a step before Mayfly's, in the preview and comment workflows. A destroy does not need it.",
    ...placeOfText(module.files, text)
  }));
}
function pathsNamedIn({ module }, root) {
  const contents = [...module.blocks].map(([address, block]) => ({ address, content: block.content() }));
  return [...contents, { address: "locals", content: Object.fromEntries(module.locals) }].flatMap(
    ({ address, content }) => [...leavesOf(content)].flatMap(([steps2, leaf]) => {
      if (typeof leaf !== "string") return [];
      const argument = steps2.length === 1 && !/^(locals$|module\.)/.test(address) ? steps2.join("") : "";
      const isWritten = argument === "output_path" || argument === "filename" && address.startsWith("local_");
      const isPath = isWritten || READ_BY_ARGUMENT.test(argument);
      const texts = isPath ? [leaf] : [...leaf.matchAll(READ_BY_FUNCTION)].map(([, text = ""]) => text);
      return texts.flatMap((text) => {
        const [, base, rest = ""] = /^(?:\$\{path\.(module|root|cwd)\}\/)?(.*)$/s.exec(text) ?? [];
        if (/[$%]\{|^[~/]/.test(rest)) return [];
        return [{ path: resolve2(base === "module" ? module.dir : root, rest), text, isWritten, module }];
      });
    })
  );
}

// src/setup/log-in.ts
var CLOUDS = {
  s3: "AWS",
  aws: "AWS",
  awscc: "AWS",
  gcs: "Google Cloud",
  google: "Google Cloud",
  azurerm: "Azure",
  azuread: "Azure",
  azapi: "Azure"
};
var FROM_ENVIRONMENT = {
  pg: ["PG_CONN_STR"],
  consul: ["CONSUL_HTTP_TOKEN"],
  http: ["TF_HTTP_USERNAME", "TF_HTTP_PASSWORD"]
};
var NEEDS_NONE = /^(terraform|random|null|time|tls|local|archive|external|http|cloudinit|template|cloud|remote|pg|consul)$/;
var secret = (name) => `\${{ secrets.PREVIEW_${name.toUpperCase().replaceAll("-", "_")} }}`;
var variable = (name) => `\${{ vars.PREVIEW_${name.toUpperCase()} }}`;
function settingOf({ base, backend }, name) {
  const value = base?.settings[name] ?? constantOf(backend?.settings[name] ?? null);
  return typeof value === "string" ? value : void 0;
}
function backendTypeOf({ base, backend }) {
  return base?.type ?? backend?.type;
}
function logInFor(units) {
  const modules = units.flatMap(({ tree }) => tree.map(({ module }) => module));
  const providers = modules.flatMap(({ blocks }) => [...blocks.keys()]).flatMap(
    (address) => /^(?:provider\.([\w-]+)|(?:data\.)?([a-z\d]+)_)/.exec(address)?.slice(1).find(Boolean) ?? []
  );
  const backends = units.flatMap((unit) => backendTypeOf(unit) ?? []);
  const used = [.../* @__PURE__ */ new Set([...backends, ...providers])].map((name) => name.replace(/-beta$/, ""));
  const trusting = [...new Set(used.flatMap((name) => CLOUDS[name] ?? []))];
  const others = used.filter((name) => !(name in CLOUDS) && !NEEDS_NONE.test(name));
  const logIn = { steps: [], env: {}, trusting, others };
  if (trusting.includes("AWS")) {
    const regions = [
      ...modules.map(({ blocks }) => constantOf(blocks.get("provider.aws")?.content().region ?? null)),
      ...units.map((unit) => backendTypeOf(unit) === "s3" ? settingOf(unit, "region") : void 0)
    ];
    const region = regions.find(
      (text) => typeof text === "string" && /^[a-z\d-]+$/.test(text)
    );
    logIn.steps.push({
      uses: "aws-actions/configure-aws-credentials@v5",
      with: { "role-to-assume": variable("ROLE"), "aws-region": region ?? variable("REGION") }
    });
  }
  if (trusting.includes("Google Cloud")) {
    logIn.steps.push({
      uses: "google-github-actions/auth@v3",
      with: {
        workload_identity_provider: variable("WORKLOAD_IDENTITY_PROVIDER"),
        service_account: variable("SERVICE_ACCOUNT")
      }
    });
  }
  if (trusting.includes("Azure")) {
    Object.assign(logIn.env, { ARM_USE_OIDC: "true", ARM_USE_AZUREAD: "true" });
    for (const name of ["CLIENT_ID", "TENANT_ID", "SUBSCRIPTION_ID"])
      logIn.env[`ARM_${name}`] = variable(name);
  }
  for (const unit of units) {
    const type = backendTypeOf(unit) ?? "";
    for (const name of FROM_ENVIRONMENT[type] ?? []) logIn.env[name] = secret(name);
    const host = (settingOf(unit, "hostname") ?? PUBLIC_HOST).replaceAll("-", "__").replace(/\W/g, "_");
    if (isHcp({ type })) logIn.env[`TF_TOKEN_${host}`] = secret("HCP_TOKEN");
  }
  return logIn;
}

// src/setup/next-steps.ts
var DEFAULT_ACTION = "OWNER/mayfly@v1";
function nextSteps(parts, access, repository) {
  const { trusting, others } = parts.logIn;
  const repo = `repo:${repository.name ?? "OWNER/REPOSITORY"}`;
  const used = JSON.stringify([parts.inputs, parts.env, parts.logIn]);
  const named = (kind) => [
    ...new Set(used.match(new RegExp(`(?<=\\$\\{\\{ *${kind}\\.)\\w+`, "g")))
  ];
  const settings = [
    ...named("vars").map((name) => `gh variable set ${name}`),
    ...named("secrets").flatMap((name) => name === "MAYFLY_SNAPSHOT_KEY" ? [] : `gh secret set ${name}`)
  ];
  const steps2 = [
    trusting.length > 0 && {
      text: `In ${trusting.join(" and ")}, make an identity for previews that can create the resources and has no right to production. Let it trust GitHub's OIDC tokens with these subjects. The second is for sweeps and comments.`,
      code: `${repo}:pull_request
${repo}:ref:refs/heads/${repository.defaultBranch}`
    },
    ...storeSteps(access),
    access.unnamedReads.length > 0 && {
      text: `Also let the previews' credentials read the base states of ${shortList([...new Set(access.unnamedReads)])}. With only-changed, a preview takes the outputs of unchanged units from there.`
    },
    settings.length > 0 && {
      text: "Set the repository's variables and secrets. Each command asks for the value." + (trusting.includes("AWS") ? " PREVIEW_ROLE is the ARN of the previews' IAM role." : ""),
      code: settings.join("\n")
    },
    {
      text: "Make the key that encrypts the snapshots, from which previews are destroyed.",
      code: "openssl rand -base64 32 | gh secret set MAYFLY_SNAPSHOT_KEY"
    },
    others.length > 0 && {
      text: `Add credentials for ${others.join(", ")} where the workflows have a comment for them.`
    },
    parts.needsBuild && {
      text: "Add your build where the preview and comment workflows have a comment for it."
    },
    parts.action === DEFAULT_ACTION && {
      text: `In the workflows, replace OWNER in ${DEFAULT_ACTION} with the account that hosts Mayfly. --action does that for you.`
    },
    {
      text: parts.inputs["only-changed"] ? "Open a pull request with the workflows and a change to a unit. Sweeps and comments work once it is merged." : "Open a pull request with the workflows. It gets the first preview. Sweeps and comments work once it is merged."
    }
  ];
  return steps2.filter((step) => step !== false);
}
function storeSteps(access) {
  const { units, statePrefix } = access;
  const steps2 = units.map((unit) => {
    const type = backendTypeOf(unit);
    const setting = (name) => settingOf(unit, name) ?? name.toUpperCase();
    const give = "Give the previews' credentials";
    if (type === "s3") {
      const code = JSON.stringify(s3Policy(access), null, 2);
      const unknown = [...new Set(code.match(/(?<=:::)BUCKET\b|\bKMS_KEY_ARN\b|\w+_VALUE/g))];
      const replace = unknown.length > 0 ? ` Replace ${unknown.join(" and ")} with your own.` : "";
      return {
        text: `${give} this policy for the states. Terraform looks for mayfly.tfstate, which need not exist.${replace}`,
        code
      };
    }
    if (type === "gcs") {
      return {
        text: `${give} storage.objects.list on the bucket ${setting("bucket")}, and roles/storage.objectUser with this condition.`,
        code: `resource.name.startsWith("projects/_/buckets/${setting("bucket")}/objects/${statePrefix}/")`
      };
    }
    if (type === "azurerm") {
      const container = `the container ${setting("container_name")} of ${setting("storage_account_name")}`;
      return {
        text: `${give} Storage Blob Data Contributor on ${container}. They write only under ${statePrefix}/.`
      };
    }
    return {
      text: `${give} the rights to the ${type ?? "states'"} backend that Mayfly's manual lists under Backends.`
    };
  });
  return [...new Map(steps2.map((step) => [step.text, step])).values()];
}
function s3Policy({ units, statePrefix, reads }) {
  const onS3 = units.filter((unit) => backendTypeOf(unit) === "s3");
  const arnOf = (bucket) => `arn:aws:s3:::${typeof bucket === "string" ? bucket : "BUCKET"}`;
  const buckets = onS3.map((unit) => arnOf(settingOf(unit, "bucket")));
  const shared = reads.filter(({ type }) => type === "s3");
  const allow = (Action, resources) => resources.length > 0 ? [{ Effect: "Allow", Action, Resource: [...new Set(resources)] }] : [];
  const keys = onS3.flatMap((unit) => settingOf(unit, "kms_key_id") ?? []);
  return {
    Version: "2012-10-17",
    Statement: [
      ...allow(["s3:ListBucket"], [...buckets, ...shared.map(({ settings }) => arnOf(settings.bucket))]),
      ...allow(
        ["s3:GetObject", "s3:PutObject", "s3:DeleteObject"],
        buckets.map((bucket) => `${bucket}/${statePrefix}/*`)
      ),
      ...allow(
        ["s3:GetObject"],
        [
          ...buckets.map((bucket) => `${bucket}/mayfly.tfstate`),
          ...shared.map((state) => `${arnOf(state.settings.bucket)}/${backendOf(state).path(state)}`)
        ]
      ),
      ...allow(
        ["dynamodb:DescribeTable", "dynamodb:GetItem", "dynamodb:PutItem", "dynamodb:DeleteItem"],
        onS3.flatMap((unit) => settingOf(unit, "dynamodb_table") ?? []).map((table) => table.startsWith("arn:") ? table : `arn:aws:dynamodb:*:*:table/${table}`)
      ),
      ...allow(
        ["kms:Encrypt", "kms:Decrypt", "kms:GenerateDataKey"],
        keys.map((key) => /^arn:.*:key\//.test(key) ? key : "KMS_KEY_ARN")
      )
    ]
  };
}

// src/setup/obstacles.ts
import { join } from "node:path";

// src/setup/finding.ts
function findingOf(kind, { message, diagnostics }, fallback) {
  const [first] = diagnostics;
  const text = first?.file ? first.summary : message;
  const [, what = text, remedy = "Mend this, and run setup again."] = /^(.*\.) ((?:Add|Change|Check|Choose|Give|Leave|Make|Pass|Remove|Rename|Save|Set|Split|Upgrade|Use|Write)\b.*)$/s.exec(
    text
  ) ?? [];
  const { file, line } = first?.file ? first : fallback;
  return { level: "blocks", kind, message: what, remedy, file, line };
}

// src/setup/obstacles.ts
var SCRIPT = /(^|[\\/])(Makefile|justfile|Taskfile\.ya?ml|README\.md)$|\.sh$|workflows[\\/](?!mayfly-).*\.ya?ml$/i;
var STEP_FOR_EACH = "One step gives all its root modules the same backend settings. Write those that differ into the backend blocks, or run setup again with --working-directory for one root module.";
function problemsOf(run, unit, { files }, all) {
  const { backend, base, tree, problems, isWhole, version } = unit;
  const place2 = backend ?? { file: tree[0]?.module.files[0] ?? unit.dir, line: 1 };
  const findings = problems.map(({ kind, failure }) => {
    const finding = findingOf(kind, failure, place2);
    const lacking = /^Pass (.*) in backend-config or/.exec(finding.remedy)?.[1]?.split(" and ");
    const ofState = findBackend(backend?.type ?? "")?.stateSettings ?? [];
    const isOwn = lacking?.some((name) => ofState.includes(name)) ?? finding.message.startsWith("backend-config-files names");
    if (isOwn && all.some((other) => other !== unit && other.isWhole))
      return { ...finding, remedy: STEP_FOR_EACH };
    if (!lacking) return finding;
    const flags = lacking.map((name) => `--backend-config ${name}=VALUE`).join(" ");
    const script = placeOfText(
      [...files].filter((file) => SCRIPT.test(file)),
      "-backend-config"
    );
    const hint = script ? ` See ${relativeName(run.context.workspace, script.file)} line ${script.line}.` : "";
    return {
      ...finding,
      remedy: `Run setup again with what you give terraform init: ${flags}, or --backend-config-files FILE.${hint}`
    };
  });
  const at = { file: place2.file, line: place2.line };
  if (isWhole && base?.type === "local") {
    const message = "The state is a local file, and a runner's disk is wiped after each job. Nothing could destroy a preview.";
    const remedy = "Add a backend block, or run setup again with --backend-type and --backend-config.";
    findings.push({ level: "blocks", kind: "backend", message, remedy, ...at });
  }
  if (!isWhole && !backend && problems.length === 0) {
    const message = "Setup finds no backend for this unit. With a local state, previews are refused.";
    const remedy = "Check that it gets a remote_state block, or a generated backend block.";
    findings.push({ level: "note", kind: "backend", message, remedy, file: unit.dir });
  }
  if (isWhole && version === void 0 && problems.length === 0) {
    const message = "Nothing pins the version of the tool, so previews get the latest.";
    const remedy = `Put the version that you use into .${run.options.tool}-version.`;
    findings.push({ level: "note", kind: "version", message, remedy, ...at });
  }
  return findings;
}
function valuesLacking(run, unit) {
  const env = Object.fromEntries(
    unit.readsEnvironment.filter((name) => !/^(GITHUB|RUNNER|MAYFLY|AWS)_|^(HOME|USER|PATH)$/.test(name)).map((name) => [name, /TOKEN|SECRET|PASSWORD|KEY/.test(name) ? secret(name) : variable(name)])
  );
  const module = unit.tree[0]?.module;
  const isRead = unit.isWhole && !unit.problems.some(({ kind }) => kind === "file");
  const lacking = module && isRead ? missingValues(module, backendTypeOf(unit), unit.values) : [];
  const findings = lacking.map(({ name, sensitive, ephemeral, file, line }) => {
    const found = { kind: "variable", message: `The variable ${name} has no value.`, file, line };
    if (sensitive || ephemeral || /password|secret|token|(api|private|access)_key/i.test(name) && !/_(arn|name|id|path|ttl|length|days|enabled)$/.test(name)) {
      env[`TF_VAR_${name}`] = secret(name);
      return { ...found, level: "solved", remedy: `The workflows pass it as TF_VAR_${name}, from a secret.` };
    }
    const ignored = join(unit.dir, "terraform.tfvars");
    const hint = placeOfText([ignored], new RegExp(`^\\s*${name}\\s*=`)) ? " Git ignores terraform.tfvars, so a runner lacks it." : "";
    const remedy = `Run setup again with --variables ${name}=VALUE, or with --var-files FILE.`;
    return { ...found, level: "blocks", message: found.message + hint, remedy };
  });
  return { findings, env };
}
function earlierWorkflows({ files }) {
  const message = "This workflow uses Mayfly already.";
  const remedy = "If it makes previews of the same folders, keep either it or the workflows of setup.";
  return [...files].filter(
    (file) => /\.github[\\/]workflows[\\/](?!mayfly-(preview|sweep|comments)\.yml)[^\\/]*\.ya?ml$/.test(file)
  ).flatMap((file) => placeOfText([file], /\buses:\s*\S+\/mayfly@/i) ?? []).map((place2) => ({ level: "note", kind: "workflow", message, remedy, ...place2 }));
}
function unwritable({ secrets }, inputs, given, units) {
  const findings = [];
  const blocks = (kind, message, remedy) => void findings.push({ level: "blocks", kind, message, remedy });
  for (const name of ["variables", "backend-config"]) {
    const text = inputs[name]?.replace(/\$\{\{.*?\}\}/g, "") ?? "";
    if (secrets.redact(text) !== text)
      blocks(
        "secret",
        `--${name} holds a secret, which must not be written into a workflow.`,
        "Leave it out, and pass it from a secret in env."
      );
  }
  for (const [name, text] of Object.entries(inputs)) {
    if (name in given || name === "snapshot-key" || !text.includes("${{")) continue;
    blocks("file", `${name} would hold \${{, which GitHub evaluates.`, "Rename that folder or file.");
  }
  if (units.length > MOST_UNITS)
    blocks(
      "stack",
      `There are ${units.length} units, and a step takes ${MOST_UNITS}.`,
      "Run setup again with --working-directory, for a part of them."
    );
  return findings;
}

// src/setup/order.ts
var NO_BASE = { type: "unknown", settings: {}, workspace: "" };
function orderAsWritten(run, units) {
  const members = units.map((inspected) => ({
    inspected,
    unit: {
      ...inspected,
      env: {},
      base: inspected.base ?? NO_BASE,
      after: inspected.dependencies.map(({ dir }) => dir)
    },
    readers: readersAsWritten(inspected)
  }));
  const order = { graph: new Map(units.map((unit) => [unit, []])), sharedStates: [], findings: [] };
  try {
    const graph = [...orderOf(run, members)];
    order.graph = new Map(
      graph.map(([member, before]) => [member.inspected, before.map((other) => other.inspected)])
    );
  } catch (error) {
    order.findings.push(orElse((failure) => findingOf("stack", failure, units[0]?.backend ?? {}))(error));
  }
  const own = new Set(units.flatMap(({ base }) => base ? locationOf(base) : []));
  const note = ({ file, line }, message, remedy) => void order.findings.push({ level: "note", kind: "shared-state", message, remedy, file, line });
  const useOf = (name) => isProduction(stageOf(name)?.name ?? "") ? " That looks like production's, so previews would use what it has made." : "";
  for (const { unit, readers } of members) {
    for (const reader of readers) {
      const read = reader.values && reader.unknown.length === 0 ? addressRead(reader, unit) : void 0;
      if (read && own.has(locationOf(read))) continue;
      if (read) order.sharedStates.push(read);
      const message = read ? `${reader.address} will read the shared state ${locationOf(read)}.${useOf(locationOf(read))}` : `Only Terraform can tell which state ${reader.address} reads. It gets the preview's copy if there is one.`;
      note(
        reader,
        message,
        `Let the previews' credentials read that state${read ? "" : " if it is a shared one"}.`
      );
    }
    for (const dependency of unit.dependencies) {
      if (!dependency.address.includes(".") || units.some(({ dir }) => dir === dependency.dir)) continue;
      const name = relativeName(run.context.workspace, dependency.dir);
      const message = `${dependency.address} will read the shared state of ${name}.${useOf(name)}`;
      note(dependency, message, "Let the previews' credentials read that state.");
    }
  }
  return order;
}
function readersAsWritten({ tree, values, isWhole }) {
  const variables = values.toReversed();
  return tree.flatMap(
    (node) => node.module.readers.map((reader) => {
      const text = (source) => isWhole && node.path.length === 0 ? textOf({ module: node.module, variables }, source) : void 0;
      const valueOf = (expression) => constantOf(withTexts(expression, text));
      const { config = {}, backend = null, workspace = null, organization = null } = reader.arguments;
      const settings = Object.entries(isObject(config) ? config : {});
      const unknown = settings.flatMap(
        ([name, expression]) => valueOf(expression) === void 0 ? name : []
      );
      const known = isObject(config) ? omit(config, unknown) : config;
      const attributes = valueOf({ backend, workspace, organization, config: known });
      return { ...reader, address: addressOfReader(node, reader), values: attributes, unknown };
    })
  );
}

// src/setup/propose.ts
import { basename as basename2 } from "node:path";

// src/setup/discover.ts
import { dirname, posix as posix2 } from "node:path";
var RULES = [
  [
    ({ name }) => /(^|\/)(examples?|samples?|tests|fixtures|testdata|templates?)(\/|$)/i.test(name),
    "It looks like an example or a test."
  ],
  [
    ({ name }) => /(^|\/)(bootstrap|(tf-?|remote-)?state(-backend|-bucket)?)$/i.test(name),
    "It looks as if it creates the bucket for the states."
  ],
  [({ backend, isWhole, problems }) => isWhole && !backend && problems.length === 0, "It has no backend."]
];
function foldersWithCode(run, { files }) {
  const dirs = new Set([...files].filter((file) => /\.(tf|tofu|hcl)(\.json)?$/.test(file)).map(dirname));
  const folders = [...dirs].filter((dir) => run.drivers.hasCode(dir)).map((dir) => folderAt(run.context, dir));
  return folders.filter(({ name }) => !/(^|\/)\.[^./]/.test(name)).sort((a, b) => a.name < b.name ? -1 : 1);
}
async function discover(run, withCode, id) {
  const all = await inspect(run, withCode, id);
  const called = new Set(all.flatMap(({ tree }) => tree.slice(1).map(({ module }) => module.dir)));
  const parts = new Set(all.flatMap((unit) => unit.parts));
  const isModule = ({ name, dir, backend, isWhole }) => parts.has(dir) || isWhole && !backend && (called.has(dir) || /(^|\/)modules\//.test(name));
  let units = all.filter((unit) => !isModule(unit));
  const leftOut = {};
  for (const [matches, reason] of RULES) {
    if (units.every(matches)) continue;
    for (const { name } of units.filter(matches)) leftOut[name] = reason;
    units = units.filter((unit) => !matches(unit));
  }
  const { taken, stage, why } = chooseFolders(units.map(({ name }) => name));
  for (const { name } of units.filter((unit) => !taken.includes(unit.name))) {
    const own = stageOf(name)?.name;
    leftOut[name] = own ? `It is for ${own}.` : "It belongs to no stage, so previews share it.";
  }
  const folders = units.flatMap(({ name, dir }) => taken.includes(name) ? { name, dir } : []);
  return { folders, leftOut, stage, why };
}
function linesFor(folders, withCode) {
  const taken = new Set(folders.map(({ name }) => name));
  const lines = folders.map(({ name }) => {
    const parent = posix2.dirname(name);
    const siblings = withCode.filter((other) => other.name !== "." && posix2.dirname(other.name) === parent);
    const isGlob = /^[\w./-]+$/.test(parent) && name !== "." && parent !== "." && siblings.length > 1;
    const areUnits = siblings.every(
      (other) => taken.has(other.name) && stageOf(other.name)?.before !== parent.toLowerCase()
    );
    return isGlob && areUnits ? `${parent}/*` : name.replace(/^[!#]/, "./$&");
  });
  return [...new Set(lines)];
}

// src/setup/names.ts
var STAGE_VARIABLE = /^(env|environment|stage)(_?name)?$/i;
var PREFIX_VARIABLE = /^((name|resource)_)?(prefix|suffix)$/i;
var ID = "${mayfly.id}";
var SELECTOR = new RegExp(
  String.raw`[\w)\]]\[[^\]]*\]|\blookup\([^,]*,[^,)]*\)|\b(?:template)?file\([^,)]*|` + comparisonOf(String.raw`(?:var|local)\.[\w-]+`),
  "g"
);
async function adviseOnNames({ options, given }, units) {
  const varying = varyingIn({ options, given });
  const fixed = units.flatMap(
    (unit) => fixedNamesIn(unit.tree, varying).filter(
      ({ canRename, variables: variables2 }) => canRename || variables2.length === 0 || unit.dependencies.length === 0
    )
  );
  const variables = {};
  const declared = units.flatMap(({ tree }) => [...tree[0]?.module.variables.keys() ?? []]);
  for (const name of new Set(declared)) {
    if (!STAGE_VARIABLE.test(name) && !PREFIX_VARIABLE.test(name)) continue;
    if (given.variables.some((entry) => entry.name === name)) continue;
    const users = units.filter(({ tree }) => tree[0]?.module.variables.has(name));
    const value = await valueWithId(name, users, fixed, options);
    if (value) variables[name] = value;
  }
  const advice = { variables, skipResources: [], findings: [] };
  for (const { found, attribute, canRename, variables: parts } of fixed) {
    const variable2 = parts.find((name) => name in variables);
    if (!variable2 && !canRename) advice.skipResources.push(found.address);
    if (!variable2 && canRename) advice.uniqueNames = "Some names would be the same in every environment.";
    const remedy = variable2 ? `variables gives ${variable2} the environment's ID.` : canRename ? "unique-names adds the environment's ID." : "Mayfly cannot rename it, so skip-resources leaves it out, with all that depends on it.";
    const message = `${found.address} ${attribute ? `has the same ${attribute}` : "is the same setting"} in every environment.`;
    const { file, line } = found.block;
    advice.findings.push({ level: "solved", kind: "fixed-name", message, remedy, file, line });
  }
  if (units.some(hasUnseenCode))
    advice.uniqueNames ??= "Modules that are not downloaded yet may have fixed names.";
  return advice;
}
function hasUnseenCode({ tree }) {
  return tree.length === 0 || tree.some(({ module }) => module.calls.some(({ source }) => !source.startsWith(".")));
}
async function valueWithId(name, users, fixed, { tool }) {
  const values = new Set(
    users.map(
      ({ values: values2, tree }) => values2.findLast((value) => value.name === name)?.value ?? tree[0]?.module.variables.get(name)?.default
    )
  );
  const named = fixed.filter(({ variables }) => variables.includes(name));
  const isUnset = values.has(void 0) && users.every(({ isWhole }) => isWhole);
  if (named.length === 0 && !isUnset) return void 0;
  const refusesHyphen = ({ found }) => !new RegExp(`[${rowOf(typeOf(found))?.rename?.characters ?? "-"}]`).test("-");
  if (named.some(refusesHyphen)) return void 0;
  const isNoString = ({ tree }) => {
    const { type = "string", sensitive } = tree[0]?.module.variables.get(name) ?? {};
    return type !== "string" || sensitive === true;
  };
  for (const unit of users)
    if (isNoString(unit) || selectsSomething(name, unit) || await isValidated(name, unit, tool))
      return void 0;
  const [old = ""] = values;
  if (STAGE_VARIABLE.test(name)) return `"${ID}"`;
  if (values.size > 1 || typeof old !== "string" || !users.every(({ isWhole }) => isWhole)) return void 0;
  const [, stem = "", end = ""] = /^(.*?)([-_]?)$/s.exec(old) ?? [];
  return `${literal(stem).slice(0, -1)}${stem ? "-" : ""}${ID}${end}"`;
}
function selectsSomething(name, { tree, backend }) {
  const configuration = new Configuration(tree);
  const everything = tree.flatMap((node) => [
    ...[...node.module.locals.values()].map((expression) => ({ expression, node })),
    ...[...node.module.blocks.values()].map((block) => ({ expression: block.content(), node }))
  ]);
  const selectors = everything.flatMap(
    ({ expression, node }) => [...JSON.stringify(expression).matchAll(SELECTOR)].flatMap(
      ([text]) => [...text.matchAll(/\b(?:var|local)\.[\w-]+/g)].map(([reference]) => ({
        expression: `\${${reference}}`,
        node
      }))
    )
  );
  const lookups = configuration.blocks.filter((found) => !isManaged(found) && !/_policy_document$|^archive_file$/.test(typeOf(found))).map((found) => argumentsOf(found));
  const [root] = tree;
  const settings = root ? [...root.module.blocks].filter(([address]) => address.startsWith("provider.")).map(([, block]) => omit(block.content(), ["default_tags", "default_labels"])).concat(backend?.settings ?? []).map((expression) => ({ expression, node: root })) : [];
  return [...selectors, ...lookups, ...settings].some(
    (start) => configuration.sourcesOf(start).variables.includes(name)
  );
}
async function isValidated(name, { tree }, tool) {
  const configuration = new Configuration(tree);
  for (const node of tree) {
    for (const { name: inner, file } of node.module.variables.values()) {
      if (!configuration.sourcesOf({ expression: `\${var.${inner}}`, node }).variables.includes(name))
        continue;
      const block = (await readBody(file, tool)).blocks("variable", 1).find(({ labels }) => labels[0] === inner);
      if (block?.body.blocks("validation", 0).some(({ body }) => attributeOf(body, "condition"))) return true;
    }
  }
  return false;
}

// src/setup/settings-files.ts
import { basename, dirname as dirname2 } from "node:path";
var VAR_FILE = /\.tfvars(\.json)?$/;
var BACKEND_FILE = /\.(tfbackend|hcl|conf|config|cfg|tfvars|backend)$|backend[^/\\]*\.json$/;
var AUTOMATIC = /^terraform\.tfvars|\.auto\.tfvars/;
var NEVER = /^\.|example|sample|template|\.tftest\./i;
var FILE_INPUTS = ["backend-config-files", "var-files"];
async function settingsFilesOf(units, withCode, { files }) {
  const codeDirs = new Set(withCode.map(({ dir }) => dir));
  const ownerOf = (path) => {
    const parent = dirname2(path);
    return parent === path ? void 0 : codeDirs.has(parent) ? parent : ownerOf(parent);
  };
  const candidates = [];
  for (const file of files) {
    if (NEVER.test(basename(file)) || !(VAR_FILE.test(file) || BACKEND_FILE.test(file))) continue;
    if (AUTOMATIC.test(basename(file)) && codeDirs.has(dirname2(file))) continue;
    const keys = (await readAssignments(file).catch(orElse(() => void 0)))?.map(({ name }) => name);
    if (keys ?? VAR_FILE.test(file)) candidates.push({ file, owner: ownerOf(file), keys: keys ?? [] });
  }
  return units.map(({ dir, tree, backend, isWhole }) => {
    const found = { "var-files": [], "backend-config-files": [] };
    const known = backend && findBackend(backend.type);
    const settings = known ? [...known.storeSettings, ...known.stateSettings, ...known.secretSettings] : [];
    const isDeclared = (name) => tree[0]?.module.variables.has(name) ?? false;
    const isNear = (file) => isInside(
      dirname2(file).replace(/([\\/](configs?|(tf)?vars|envs?|environments?|backends?)([\\/].*)?)$/i, ""),
      dir
    );
    for (const { file, owner, keys } of isWhole ? candidates : []) {
      if (owner ? owner !== dir : !isNear(file)) continue;
      const path = relativeName(dir, file);
      const entry = { path, stage: stageOf(path)?.name };
      const namesBackend = keys.some((key) => settings.includes(key));
      if (namesBackend && (/backend/i.test(path) || !VAR_FILE.test(file) || !keys.some(isDeclared)))
        found["backend-config-files"].push(entry);
      else if (VAR_FILE.test(file) && (keys.some(isDeclared) || owner && keys.length === 0))
        found["var-files"].push(entry);
    }
    return found;
  });
}
function together(paths) {
  const [first = ""] = paths;
  const folder = dirname2(first);
  return VAR_FILE.test(first) && stageOf(folder) ? paths.filter((path) => dirname2(path) === folder) : paths.slice(0, 1);
}
async function chooseWithoutProduction(units, stageOfFolders, gapsWith) {
  let choice = chooseFiles(units, stageOfFolders);
  for (const input of FILE_INPUTS) {
    if (stageOfFolders || !isProduction(choice.stage ?? "")) break;
    const fewer = units.map((unit) => ({
      ...unit,
      [input]: unit[input].filter(({ stage = "" }) => !isProduction(stage))
    }));
    if (fewer.every((unit, index) => unit[input].length === units[index]?.[input].length)) continue;
    const other = chooseFiles(fewer, stageOfFolders);
    if (await gapsWith(other.inputs) <= await gapsWith(choice.inputs)) [units, choice] = [fewer, other];
  }
  return choice;
}
function chooseFiles(units, stageOfFolders) {
  const stagesIn = (files) => files.flatMap((file) => file.stage ?? []);
  const stage = stageOfFolders ?? bestStage(stagesIn(units.flatMap((unit) => Object.values(unit).flat())));
  const [inputs, reasons] = [{}, {}];
  for (const input of FILE_INPUTS) {
    const stages = stagesIn(units.flatMap((unit) => unit[input]));
    const others = stageOfFolders || stages.includes(stage ?? "") ? [] : stages.filter((name) => !isProduction(name));
    const wanted = bestStage(others) ?? stage;
    const taken = units.map((unit) => {
      const plain = unit[input].filter((file) => !file.stage).map(({ path }) => path);
      const common = plain.filter(
        (path) => basename(path).split(".").some((word) => COMMON.test(word) || word === "backend") || COMMON.test(basename(dirname2(path)))
      );
      const own = unit[input].filter((file) => file.stage === wanted && wanted).map(({ path }) => path);
      return [...common, ...together(own.length > 0 || common.length > 0 ? own : plain)];
    });
    const paths = [...new Set(taken.flat())];
    if (paths.length === 0) continue;
    const mayLack = (path) => input === "var-files" && !taken.every((own) => own.includes(path));
    inputs[input] = paths.map((path) => mayLack(path) ? `?${path}` : path).join("\n");
    reasons[input] = wanted && stages.includes(wanted) ? whyStage(wanted, stages) : input === "var-files" ? "It sets variables that the module declares." : "It has settings of the backend.";
  }
  return { inputs, reasons, stage };
}

// src/setup/propose.ts
var SAMPLE_ID = "pr-1";
var UNITS_OF_A_MONOREPO = 4;
async function propose(contextFor, given, repository) {
  const [inputs, reasons] = [{ ...given }, {}];
  const set = (name, value, why) => {
    if (name in inputs) return;
    inputs[name] = value;
    reasons[name] = why;
  };
  if (usesOpenTofu(repository)) set("tool", "opentofu", "The repository has files of OpenTofu.");
  let run = await contextFor(inputs);
  const withCode = foldersWithCode(run, repository);
  const found = "working-directory" in given ? await namedFolders(run) : await discover(run, withCode, SAMPLE_ID);
  const { folders, leftOut } = found;
  if (folders.length === 0) {
    throw new Failure(
      "bad-input",
      `There is no root module in ${run.context.workspace}. Run setup in your repository, or name the folder with --working-directory.`
    );
  }
  const lines = linesFor(folders, withCode);
  inputs["working-directory"] = lines.join("\n");
  if (found.why) reasons["working-directory"] = found.why;
  if (lines.length > 1)
    set(
      "component",
      "preview",
      "With a name, open previews keep their record and comment when you change the list of folders."
    );
  const inspectNow = async () => {
    run = await contextFor(inputs);
    return inspectAsOnRunner(run, folders, repository);
  };
  let units = await inspectNow();
  const candidates = await settingsFilesOf(units, withCode, repository);
  const files = await chooseWithoutProduction(candidates, found.stage, async (more) => {
    const tried = await inspectAsOnRunner(await contextFor({ ...more, ...inputs }), folders, repository);
    return tried.reduce((sum, unit) => sum + gapsIn(unit), 0);
  });
  if (units.every(({ base }) => base) && !files.stage) delete files.inputs["backend-config-files"];
  for (const [name, value] of Object.entries(files.inputs)) set(name, value, files.reasons[name] ?? "");
  for (const [name, value] of units.flatMap(({ needsInputs }) => Object.entries(needsInputs)))
    set(name, value, "No file of the repository pins this version. Change it to the one that you use.");
  const findings = [];
  const keyed = units.flatMap((unit) => workspaceAsKey(unit) ?? []);
  if (keyed.length > 0 && files.stage)
    set("workspace", files.stage, "The code looks things up by the workspace's name.");
  for (const place2 of keyed) {
    const remedy = inputs.workspace ? `workspace makes it ${inputs.workspace}.` : "Run setup again with --workspace NAME, for the workspace that previews are to copy.";
    const message = "terraform.workspace picks an entry or a file here, and in a preview it is the ID.";
    findings.push({
      level: inputs.workspace ? "solved" : "blocks",
      kind: "workspace",
      message,
      remedy,
      ...place2
    });
  }
  if (!inputs.workspace) findings.push(...units.flatMap(workspaceComparison));
  units = await inspectNow();
  const names = await adviseOnNames(run, units);
  if (Object.keys(names.variables).length > 0) {
    const placeholders = { id: "${mayfly.id}", hash: "${mayfly.hash}" };
    const own = run.given.variables.map((entry) => [entry.name, fillPlaceholders(entry, placeholders).hcl]);
    inputs.variables = [...own, ...Object.entries(names.variables)].map((entry) => entry.join(" = ")).join("\n");
    reasons.variables = `Each environment gets its own ${Object.keys(names.variables).join(" and ")}, and so its own names.`;
    units = await inspectNow();
  }
  if (names.uniqueNames) set("unique-names", "true", names.uniqueNames);
  if (names.skipResources.length > 0)
    set(
      "skip-resources",
      [...new Set(names.skipResources)].join("\n"),
      "All environments would share these, and they cannot be renamed."
    );
  if (units.length >= UNITS_OF_A_MONOREPO)
    set(
      "only-changed",
      "true",
      "A pull request gets copies of only the units that it affects. Those read the base states of the rest."
    );
  set("ttl", "14d", "The sweep destroys a preview two weeks after its last push.");
  inputs["snapshot-key"] = "${{ secrets.MAYFLY_SNAPSHOT_KEY }}";
  return { inputs, reasons, units, leftOut, stage: files.stage, findings: [...findings, ...names.findings] };
}
async function inspectAsOnRunner(run, folders, { files }) {
  const units = await inspect(run, folders, SAMPLE_ID);
  for (const unit of units) unit.values = unit.values.filter(({ file }) => !file || files.has(file));
  return units;
}
function gapsIn(unit) {
  const module = unit.tree[0]?.module;
  return unit.problems.length + (module ? missingValues(module, backendTypeOf(unit), unit.values).length : 0);
}
async function namedFolders(run) {
  const { folders, missing } = await findFolders(run, { offline: true });
  if (missing.length > 0) throw new Failure("bad-input", missing.map(({ problem }) => problem).join("\n"));
  const parts = new Set((await inspect(run, folders, SAMPLE_ID)).flatMap((unit) => unit.parts));
  const units = folders.filter(({ dir }) => !parts.has(dir));
  const stages = new Set(units.map(({ name }) => stageOf(name)?.name));
  const [stage] = stages;
  const isStage = stages.size === 1 && stage !== "live" && units.every(({ name }) => name.split("/").includes(stage ?? ""));
  return { folders: units, leftOut: {}, stage: isStage ? stage : void 0 };
}
function usesOpenTofu({ files }) {
  const all = [...files];
  const pins = all.filter(
    (file) => /^(\.terraform\.lock\.hcl|\.tool-versions|\.?mise\.toml|root\.hcl)$/.test(basename2(file))
  );
  return all.some((file) => /\.tofu(\.json)?$|\.opentofu-version$/.test(file)) || placeOfText(pins, /registry\.opentofu\.org|^\s*opentofu\b|terraform_binary\s*=\s*"tofu"/) !== void 0;
}

// src/setup/runner-findings.ts
import { existsSync as existsSync2 } from "node:fs";
import { dirname as dirname3, resolve as resolve3 } from "node:path";
function awsProfiles(unit) {
  const { tree, values, backend, isWhole } = unit;
  const named = (profile, { file, line }, other2 = "") => {
    if (typeof profile !== "string" || profile === "") return [];
    const message = `A runner has no AWS profile "${profile}".`;
    const remedy = `Remove the setting, and set AWS_PROFILE on your own machine.${other2}`;
    return [{ level: "blocks", kind: "credentials", message, remedy, file, line }];
  };
  const ofProviders = tree.flatMap(({ module, path }) => {
    const text = (source) => isWhole && path.length === 0 ? textOf({ module, variables: values.toReversed() }, source) : void 0;
    return [...module.blocks].flatMap(([address, block]) => {
      if (!/^provider\.aws(cc)?(\.|$)/.test(address)) return [];
      const profile = block.content().profile ?? null;
      const other2 = constantOf(profile) === void 0 ? " Or make its variable empty with --variables." : "";
      return named(constantOf(withTexts(profile, text)), block, other2);
    });
  });
  const other = isWhole ? " Or run setup again with --backend-config profile=." : "";
  const isS3 = backend && backendTypeOf(unit) === "s3";
  return [...isS3 ? named(settingOf(unit, "profile"), backend, other) : [], ...ofProviders];
}
function missingCode({ context }, { tree, backend }, { files }) {
  const nameOf = (path) => relativeName(context.workspace, path);
  const listedAs = (path) => files.has(path) ? path : path === dirname3(path) ? void 0 : listedAs(dirname3(path));
  const ignored = (tree[0]?.module.files ?? []).filter((file) => !listedAs(file)).map((file) => {
    const message = "Git ignores this file, so a runner lacks it.";
    if (file !== backend?.file)
      return { level: "note", kind: "file", message, remedy: "Commit it if previews need it.", file };
    const remedy = "Commit it, or move it away and run setup again with --backend-type and --backend-config.";
    return { level: "blocks", kind: "backend", message, remedy, file, line: backend.line };
  });
  const ofCalls = ({ calls, dir }) => calls.flatMap(({ name, source, file, line }) => {
    const found = { level: "note", kind: "module", file, line };
    if (/^(git::)?(git@|ssh:)/.test(source)) {
      const message2 = `module.${name} is downloaded over SSH, and a runner has no key.`;
      return [{ ...found, message: message2, remedy: "Load a deploy key in a step before Mayfly's." }];
    }
    if (!/^\.\.?\//.test(source)) return [];
    const folder = resolve3(dir, source);
    const holder = listedAs(folder);
    if (holder && (existsSync2(resolve3(holder, ".git")) || !existsSync2(folder))) {
      const message2 = `module.${name} lies in the git submodule ${nameOf(holder)}.`;
      return [{ ...found, message: message2, remedy: "Add submodules: true to the checkout step of each workflow." }];
    }
    if (existsSync2(folder)) return [];
    const message = `module.${name} is in ${nameOf(folder)}, which does not exist.`;
    const remedy = "Correct its source, or fetch the module in a step before Mayfly's.";
    return [{ ...found, kind: "built-file", message, remedy }];
  });
  return [...ignored, ...tree.flatMap(({ module }) => ofCalls(module))];
}

// src/setup/workflows.ts
var import_yaml = __toESM(require_dist(), 1);
var PREVIEW = "mayfly-preview.yml";
function workflowsOf(parts) {
  return {
    [`.github/workflows/${PREVIEW}`]: preview(parts),
    ".github/workflows/mayfly-sweep.yml": sweep(parts),
    ".github/workflows/mayfly-comments.yml": comments(parts)
  };
}
function preview(parts) {
  return `# An environment for each pull request: applied while that is open, destroyed once it is closed.
name: Preview

on:
  # No paths filter: it could keep the close from running once a change has been reverted.
  pull_request:
    types: [opened, synchronize, reopened, closed]

# One run at a time for a pull request. Do not set cancel-in-progress: it would interrupt applies.
concurrency: mayfly-preview-\${{ github.event.number }}

${permissions(parts.logIn)}

jobs:
  preview:
    # Forks and Dependabot get no secrets. The author counts too, since a person may merge Dependabot's pull request.
    if: >-
      github.event.pull_request.head.repo.full_name == github.repository
      && github.event.pull_request.user.login != 'dependabot[bot]' && github.actor != 'dependabot[bot]'
    runs-on: ubuntu-latest
    steps:
${steps(parts, { command: "auto", ...parts.inputs })}
`;
}
function sweep(parts) {
  const ofPreviews = ["component", "ttl", ...parts.inputs.tool ? [] : ["variables", "var-files"]];
  const inputs = Object.entries(parts.inputs).filter(
    ([name]) => !ofPreviews.includes(name) && INPUTS.some((input) => input.name === name && input.commands.includes("sweep"))
  );
  return `# Each night, destroys the previews whose pull request is closed or whose time is up. GitHub starts no run when a
# pull request with conflicts is closed. A sweep runs pull requests' code, so never give it stronger credentials.
name: Sweep previews

on:
  schedule:
    - cron: '17 3 * * *'
  workflow_dispatch:

concurrency: mayfly-sweep

${permissions(parts.logIn)}

jobs:
  sweep:
    runs-on: ubuntu-latest
    steps:
${steps({ ...parts, needsBuild: false }, { command: "sweep", ...Object.fromEntries(inputs) })}
`;
}
function comments(parts) {
  const { "working-directory": folders = ".", component } = parts.inputs;
  const check = {
    command: "respond",
    "dry-run": "true",
    "working-directory": folders,
    ...component && { component }
  };
  return `# Obeys /mayfly deploy, destroy, extend, unlock, status and help on a pull request.
# Keep the inputs of the last step the same as in ${PREVIEW}.
name: Preview commands

on:
  issue_comment:
    types: [created]

${permissions()}

jobs:
  # Anyone can comment. So this job, which has no checkout and no secrets, asks who did, and whose code it is.
  check:
    if: github.event.issue.pull_request && contains(github.event.comment.body, '/mayfly')
    runs-on: ubuntu-latest
    outputs:
      status: \${{ steps.check.outputs.status }}
      command: \${{ steps.check.outputs.comment-command }}
      ref: \${{ steps.check.outputs.checkout-ref }}
    steps:
      # If ${PREVIEW} sets environment-id, component, comment or allow, set them here too.
${indented(6, yaml([{ uses: parts.action, id: "check", with: typed(check) }]))}

  obey:
    needs: check
    if: needs.check.outputs.status == 'ok'
    runs-on: ubuntu-latest
    # A job that joins a group cancels the run that waits in it. So only deploy and destroy, which can take that run's
    # place, join the previews' group. Do not move this up to the workflow, where every comment would join.
    concurrency: >-
      \${{ contains(fromJSON('["deploy", "destroy"]'), needs.check.outputs.command)
      && format('mayfly-preview-{0}', github.event.issue.number) || format('mayfly-comment-{0}', github.run_id) }}
${indented(4, permissions(parts.logIn))}
    steps:
${steps(parts, { command: "respond", ...parts.inputs }, "${{ needs.check.outputs.ref }}")}
`;
}
function permissions(logIn) {
  return [
    "permissions:",
    "  contents: read",
    "  pull-requests: write # the comment, and the pull request's live state",
    "  actions: read # whether a run that left a lock has ended",
    ...logIn?.trusting.length ? ["  id-token: write # the cloud log-in"] : []
  ].join("\n");
}
function steps({ action, env, logIn, needsBuild }, inputs, ref) {
  const all = { ...logIn.env, ...env };
  const checkout = {
    uses: "actions/checkout@v5",
    with: { ...ref && { ref }, "persist-credentials": false }
  };
  const lines = [
    yaml([checkout]),
    needsBuild ? "# Build the files that the Terraform code reads here." : "",
    logIn.steps.length > 0 ? yaml(logIn.steps) : "",
    logIn.others.length > 0 ? `# Log in for ${logIn.others.join(", ")} here, or add the credentials to env below.` : "",
    yaml([{ uses: action, with: typed(inputs), ...Object.keys(all).length > 0 && { env: all } }])
  ];
  return indented(6, lines.filter(Boolean).join("\n"));
}
function typed(inputs) {
  return Object.fromEntries(
    Object.entries(inputs).map(([name, text]) => [
      name,
      /^(true|false)$/.test(text) ? text === "true" : text.includes("\n") || name === "variables" ? `${text.trimEnd()}
` : text
    ])
  );
}
function yaml(value) {
  return (0, import_yaml.stringify)(value, {
    lineWidth: 0,
    singleQuote: true,
    blockQuote: "literal",
    aliasDuplicateObjects: false
  }).trimEnd();
}
function indented(spaces, text) {
  return text.replace(/^(?=.)/gm, " ".repeat(spaces));
}

// src/setup/setup.ts
var LEVELS = ["blocks", "solved", "note"];
async function setUp(contextFor, request) {
  const { context } = await contextFor(request.given);
  const repository = await readRepository(context);
  const proposal = await propose(contextFor, request.given, repository);
  const { units, reasons } = proposal;
  const inputs = Object.fromEntries(
    Object.entries(proposal.inputs).sort(([a], [b]) => INPUT_NAMES.indexOf(a) - INPUT_NAMES.indexOf(b))
  );
  const run = await contextFor(inputs);
  const order = orderAsWritten(run, units);
  const findings = [...proposal.findings, ...order.findings, ...unwritable(run, inputs, request.given, units)];
  const env = {};
  for (const unit of units) {
    const values = valuesLacking(run, unit);
    Object.assign(env, values.env);
    findings.push(
      ...problemsOf(run, unit, repository, units),
      ...values.findings,
      ...await imports(run, unit)
    );
    findings.push(
      ...awsProfiles(unit),
      ...missingCode(run, unit, repository),
      ...productionFolder(unit),
      ...productionValues(unit),
      ...protectedResources(unit),
      ...builtFiles(run, unit, repository)
    );
  }
  findings.push(...earlierWorkflows(repository));
  const isBlocked = findings.some(({ level }) => level === "blocks");
  const needsBuild = findings.some(({ kind }) => kind === "built-file");
  const parts = {
    action: request.action ?? DEFAULT_ACTION,
    inputs,
    env,
    logIn: logInFor(units),
    needsBuild
  };
  const upstreams = run.options.onlyChanged ? [...order.graph.values()].flat() : [];
  const reads = [...order.sharedStates, ...upstreams.flatMap(({ base }) => base ?? [])];
  const unnamedReads = upstreams.flatMap(({ base, name }) => base?.type === "s3" ? [] : name);
  return {
    status: isBlocked ? "blocked" : "ok",
    base: proposal.stage,
    units: [...order.graph].map(([unit, before]) => ({
      directory: unit.name,
      backend: backendTypeOf(unit),
      state: unit.base && findBackend(unit.base.type) ? locationOf(unit.base) : void 0,
      version: unit.version,
      after: before.map(({ name }) => name)
    })),
    "left-out": proposal.leftOut,
    problems: tidied(findings, context.workspace),
    inputs,
    reasons,
    workflows: Object.entries(workflowsOf(parts)).map(([file, text]) => ({
      file,
      status: place(join2(context.workspace, file), request.write && !isBlocked ? text : void 0)
    })),
    "next-steps": isBlocked ? [] : nextSteps(parts, { units, statePrefix: run.options.statePrefix, reads, unnamedReads }, repository)
  };
}
function tidied(findings, workspace) {
  const all = findings.map(({ level, kind, file, line, message, remedy }) => ({
    level,
    kind,
    file: file && relativeName(workspace, file),
    line,
    message,
    remedy
  }));
  const distinct = new Map(all.map((finding) => [JSON.stringify(finding), finding]));
  return [...distinct.values()].sort((a, b) => LEVELS.indexOf(a.level) - LEVELS.indexOf(b.level));
}
function place(file, text) {
  if (lstatSync(file, { throwIfNoEntry: false })) return "kept";
  if (text === void 0) return "proposed";
  mkdirSync(dirname4(file), { recursive: true });
  writeFileSync(file, text, { flag: "wx" });
  return "written";
}

// src/setup/text.ts
var HEADINGS = {
  blocks: "Problems that block previews",
  solved: "Problems that the workflows solve",
  note: "Good to know"
};
var MOST_SOLVED = 10;
function renderSetup(report, { write }) {
  const { units, problems, inputs, reasons, workflows } = report;
  const unitLines = units.map(({ directory, state, backend, version, after }) => {
    const facts = [
      state ? `base state ${state}` : `${backend ?? "unknown"} backend`,
      version && `version ${version}`,
      after.length > 0 && `after ${shortList(after)}`
    ];
    return `${directory}: ${facts.filter(Boolean).join("; ")}`;
  });
  const leftOut = grouped(Object.entries(report["left-out"]), ([, why]) => why).map(
    ([why, entries]) => `${shortList(entries.map(([name]) => name))}: ${why}`
  );
  const inputLines = Object.entries(inputs).flatMap(([name, value]) => [
    ...reasons[name] ? [`# ${reasons[name]}`] : [],
    yaml(typed({ [name]: value }))
  ]);
  const files = workflows.map(
    ({ file, status }) => status === "kept" ? `${file} is there already, and was not changed.` : `Wrote ${file}`
  );
  const steps2 = report["next-steps"].map(
    ({ text, code }, index) => `${index + 1}. ${text}${code ? `

${indented(5, code)}
` : ""}`
  );
  const hasWritten = write && report.status === "ok";
  return [
    section(
      `A preview is a copy of ${counted(units.length, "root module")}, and never writes to a base state`,
      unitLines
    ),
    section("Left out", leftOut),
    ...Object.entries(HEADINGS).map(
      ([level, heading]) => section(heading, problemLines(problems.filter((problem) => problem.level === level)))
    ),
    section("Proposed inputs", inputLines),
    hasWritten ? section("Workflows", files) : "",
    hasWritten ? section("What is left for you to do", steps2) : "",
    lastLine(report, write)
  ].filter(Boolean).join("\n\n");
}
function problemLines(problems) {
  return grouped(problems, ({ remedy }) => remedy).flatMap(([remedy, same]) => [
    ...shortened(same).map(
      ({ file, line, message }) => `${file ? `${file}${line ? `:${line}` : ""}: ` : ""}${message}`
    ),
    `  -> ${remedy}`
  ]);
}
function shortened(same) {
  const more = same[0]?.level === "solved" ? same.length - MOST_SOLVED : 0;
  return more > 1 ? [...same.slice(0, MOST_SOLVED), { message: `And ${more} more, which --json lists.` }] : same;
}
function lastLine({ status, problems }, write) {
  const count = problems.filter(({ level }) => level === "blocks").length;
  if (status === "blocked")
    return `${counted(count, "problem")} ${count === 1 ? "blocks" : "block"} previews.${write ? " Nothing was written." : ""}`;
  return write ? "" : "Nothing blocks previews. Add --write to write the workflows, and to see what is left for you to do.";
}
function section(heading, lines) {
  return lines.length > 0 ? `${heading}:
${indented(2, lines.join("\n"))}` : "";
}
function grouped(items, keyOf) {
  const groups = /* @__PURE__ */ new Map();
  for (const item of items) if (!groups.get(keyOf(item))?.push(item)) groups.set(keyOf(item), [item]);
  return [...groups];
}

// src/commands/setup.ts
async function setupCommand(host, request) {
  const view = { redact: (text) => host.secrets.redact(text), workspace: "", urlOutput: "" };
  try {
    const report = await setup(host, request);
    const text = request.json ? escapedJson(redactJson(JSON.parse(JSON.stringify(report)), view)) : escapeCommands(printable(renderSetup(report, request), view));
    process.stdout.write(`${text}
`);
    return report.status === "ok" ? 0 : 1;
  } catch (error) {
    const message = printable(asFailure(error, "bad-input").message, view);
    process.stderr.write(`${escapeCommands(message)}
`);
    if (request.json) process.stdout.write(`${escapedJson({ status: "failed", error: message })}
`);
    return error instanceof BadUsage ? 2 : 1;
  }
}
function setup(host, request) {
  const fromEnvironment = INPUTS.flatMap(
    ({ name, variable: variable2, commands }) => commands.includes("setup") ? [[name, host.context.env[variable2] ?? ""]] : []
  );
  const given = [...fromEnvironment, ...Object.entries(request.given)].filter(
    ([, text]) => text.trim() !== ""
  );
  return setUp(contextsOn(host), { ...request, given: Object.fromEntries(given) });
}
function contextsOn({ context, log, secrets, temp }) {
  const kept = /^(PATH|PATHEXT|HOME|USERPROFILE|SYSTEMROOT|XDG_CONFIG_HOME|GIT_\w+)$/i;
  const env = Object.fromEntries(Object.entries(context.env).filter(([name]) => kept.test(name)));
  const evaluated = (text) => text.replace(/\$\{\{\s*(?:\w+\.)?(.*?)\s*\}\}/g, (_, name) => `${name.replace(/\W/g, "_")}_VALUE`);
  const cache = /* @__PURE__ */ new Map();
  return async (inputs) => {
    const texts = Object.entries(inputs).filter(([name]) => name !== "snapshot-key").map(([name, text]) => [name, evaluated(text)]);
    const { options, problems } = await parseOptions({ ...Object.fromEntries(texts), command: "auto" }, {});
    if (problems.length > 0) throw new BadUsage(problems);
    const variables = await parseVariables(options.variables ?? "", "variables");
    const backend = await parseBackendConfig(options.backendConfig ?? "", "backend-config");
    return {
      context: { ...context, env },
      env,
      log,
      secrets,
      options,
      given: { variables, backend },
      drivers: DRIVERS,
      cache,
      // An inspection starts nothing and writes nothing, so these stay unused.
      journal: new FileJournal(temp),
      leases: new Leases("setup", "setup"),
      signal: new AbortController().signal
    };
  };
}
export {
  setup,
  setupCommand
};
