const require = process.getBuiltinModule('module').createRequire(import.meta.url), __dirname = import.meta.dirname;
import {
  isObject
} from "./chunk-URVGRNCE.js";
import {
  orUndefined
} from "./chunk-QTGZBBEK.js";

// src/core/json-path.ts
function parseJson(text) {
  return orUndefined(() => JSON.parse(text));
}
function at(value, ...path) {
  return path.reduce((item, key) => isObject(item) ? item[key] : void 0, value);
}
function textAt(value, ...path) {
  const found = at(value, ...path);
  return typeof found === "string" && found !== "" ? found : void 0;
}

// src/terraform/install/products.ts
var HASHICORP = "https://releases.hashicorp.com";
var MANAGER_FILES = [".tool-versions", "mise.toml", ".mise.toml"];
var TOOLS = {
  terraform: {
    title: "Terraform",
    binary: "terraform",
    input: "terraform-version",
    versionFiles: [".terraform-version", ...MANAGER_FILES, ".tfswitchrc"],
    managedAs: ["terraform", "aqua:hashicorp/terraform"],
    banner: /^Terraform v(\S+)/m,
    index: (mirror = HASHICORP) => `${mirror}/terraform/index.json`,
    versionsIn: (versions) => isObject(versions) ? Object.keys(versions) : [],
    release: (version, mirror = HASHICORP) => ({
      folder: `${mirror}/terraform/${version}`,
      checksums: `terraform_${version}_SHA256SUMS`,
      // On older releases the plain .sig is by a key that HashiCorp has revoked.
      signatures: ["72D7468F.sig", "sig"].map((end) => `terraform_${version}_SHA256SUMS.${end}`),
      download: ({ os, arch }) => `terraform_${version}_${os}_${arch}.zip`
    })
  },
  opentofu: {
    title: "OpenTofu",
    binary: "tofu",
    input: "terraform-version",
    versionFiles: [".opentofu-version", ...MANAGER_FILES],
    managedAs: ["opentofu", "tofu", "aqua:opentofu/opentofu"],
    banner: /^OpenTofu v(\S+)/m,
    index: (mirror = "https://get.opentofu.org") => `${mirror}/tofu/api.json`,
    versionsIn: (versions) => Array.isArray(versions) ? versions.filter(isObject).map(({ id }) => id) : [],
    release: (version, mirror) => ({
      folder: `${mirror ? `${mirror}/tofu` : downloadsOf("opentofu/opentofu")}/v${version}`,
      checksums: `tofu_${version}_SHA256SUMS`,
      signatures: [`tofu_${version}_SHA256SUMS.gpgsig`],
      download: ({ os, arch }) => `tofu_${version}_${os}_${arch}.zip`
    })
  }
};
var TERRAGRUNT = {
  title: "Terragrunt",
  binary: "terragrunt",
  input: "terragrunt-version",
  versionFiles: [".terragrunt-version", ...MANAGER_FILES, ".tgswitchrc"],
  managedAs: ["terragrunt", "aqua:gruntwork-io/terragrunt"],
  banner: /^terragrunt version v?(\S+)/m,
  release: (version, mirror) => ({
    folder: `${mirror ? `${mirror}/terragrunt` : downloadsOf("gruntwork-io/terragrunt")}/v${version}`,
    checksums: "SHA256SUMS",
    signatures: [],
    // Only recent releases have archives; all have the bare binary.
    download: ({ os, arch }) => `terragrunt_${os}_${arch}${os === "windows" ? ".exe" : ""}`
  })
};
function downloadsOf(repository) {
  return `https://github.com/${repository}/releases/download`;
}
function platformsOf(system = process.platform, cpu = process.arch) {
  const os = system === "win32" ? "windows" : system;
  const arch = { x64: "amd64", ia32: "386" }[cpu] ?? cpu;
  const emulates = arch === "arm64" && (os === "darwin" || os === "windows");
  return (emulates ? [arch, "amd64"] : [arch]).map((each) => ({ os, arch: each }));
}
function executable(name) {
  return process.platform === "win32" ? `${name}.exe` : name;
}

export {
  parseJson,
  at,
  textAt,
  TOOLS,
  TERRAGRUNT,
  platformsOf,
  executable
};
