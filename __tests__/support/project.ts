import { execFileSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import * as fs from 'node:fs'
import { delimiter, dirname, join, resolve } from 'node:path'
import { EXE } from '../../scripts/tools/store.js'
import { cacheRoot } from '../../src/terraform/install/cache.js'
import { tempFolder } from './cleanup.js'
import { baseEnv, IS_TEST } from './environment.js'
import { type Env, type ProcessOptions, Running, succeeded } from './process.js'
import { hasTool, providerMirror, type TestTool, toolPath, toolVersion } from './programs.js'

export const REPOSITORY = 'acme/shop'

/** Contents by path, relative to the checkout. */
export type Files = Record<string, string | Buffer | { linkTo: string }>

export interface ProjectOptions {
  /** What is on PATH. `terraform()` runs the first. Default: `['terraform']`. */
  tools?: TestTool[]
  /** In a test with no tools but `terraform` and `terragrunt`, they are pinned and in the tool cache, unless this is false. */
  preinstalled?: false
  /** Makes it a git checkout of REPOSITORY, with the files committed. */
  git?: boolean
  /** For everything that runs in the project, such as a store's credentials. */
  env?: Env
}

/** A user's checkout on a machine of its own: its own home, temporary folder, tool cache and environment. */
export class Project {
  /** Holds the checkout and all of the machine's other folders. */
  readonly root = tempFolder('project')
  readonly dir = join(this.root, 'checkout')
  readonly env: Env
  readonly tools: TestTool[]

  constructor(
    files: Files = {},
    private readonly options: ProjectOptions = {},
  ) {
    this.tools = options.tools ?? ['terraform']
    const base = baseEnv(this.root)
    this.env = {
      ...base,
      PATH: [...this.tools.map((tool) => dirname(toolPath(tool))), base.PATH].join(delimiter),
      RUNNER_TEMP: this.makeFolder('runner-temp'),
      RUNNER_TOOL_CACHE: this.makeFolder('tool-cache'),
      TF_CLI_CONFIG_FILE: this.offerProviders(base.HOME!),
      ...options.env,
    }
    const hasUsualTools = this.tools.every((tool) => tool === 'terraform' || tool === 'terragrunt')
    if (IS_TEST && hasUsualTools && options.preinstalled !== false) this.preinstall()
    this.makeFolder('checkout')
    this.write(files)
    if (options.git) {
      this.git('init', '--quiet', '--initial-branch=main')
      this.git('remote', 'add', 'origin', `https://github.example/${REPOSITORY}.git`)
      this.commit()
    }
  }

  path(...parts: string[]): string {
    return resolve(this.dir, ...parts)
  }

  write(files: Files) {
    for (const [name, content] of Object.entries(files)) {
      const file = this.path(name)
      fs.mkdirSync(dirname(file), { recursive: true })
      if (typeof content === 'object' && 'linkTo' in content) fs.symlinkSync(content.linkTo, file)
      else fs.writeFileSync(file, content)
    }
  }

  read(name: string): string {
    return fs.readFileSync(this.path(name), 'utf8')
  }

  exists(name: string): boolean {
    return fs.existsSync(this.path(name))
  }

  remove(name: string) {
    fs.rmSync(this.path(name), { recursive: true })
  }

  /** The digest of every file by its path, outside `.git`. Compare two of these to show that nothing changed. */
  files(folder = '.'): Record<string, string> {
    const digests: Record<string, string> = {}
    const visit = (prefix: string) => {
      for (const entry of fs.readdirSync(this.path(folder, prefix), { withFileTypes: true })) {
        const name = prefix + entry.name
        const file = this.path(folder, name)
        if (entry.name === '.git') continue
        if (entry.isDirectory()) visit(`${name}/`)
        else if (entry.isSymbolicLink()) digests[name] = `-> ${fs.readlinkSync(file)}`
        else digests[name] = createHash('sha256').update(fs.readFileSync(file)).digest('hex')
      }
    }
    visit('')
    return digests
  }

  /** The same files on another machine, under another path, without what Terraform or Terragrunt cached. */
  copy(options: ProjectOptions = {}): Project {
    const other = new Project({}, { ...this.options, git: false, ...options })
    const filter = (file: string) => !/[\\/]\.(terraform|terragrunt-cache)$/.test(file)
    fs.cpSync(this.dir, other.dir, { recursive: true, verbatimSymlinks: true, filter })
    return other
  }

  git(...args: string[]): string {
    const author = ['-c', 'user.name=test', '-c', 'user.email=test@example.com']
    return execFileSync('git', [...author, ...args], {
      cwd: this.dir,
      env: this.env,
      encoding: 'utf8',
    }).trim()
  }

  /** Commits everything, and returns the commit's ID. */
  commit(message = 'Change the infrastructure'): string {
    this.git('add', '--all')
    this.git('commit', '--quiet', '--allow-empty', '--message', message)
    return this.git('rev-parse', 'HEAD')
  }

  /** Starts any program. `cwd` is relative to the checkout, and `env` lies on top of the project's. */
  start(command: string, args: string[], { cwd = '.', env, input }: ProcessOptions = {}): Running {
    return new Running(command, args, { cwd: this.path(cwd), env: { ...this.env, ...env }, input })
  }

  /** Plain Terraform, as its user runs it without Mayfly. Throws if it fails. */
  terraform(args: string[], options?: ProcessOptions) {
    return succeeded(this.start(toolPath(this.tools[0] ?? 'terraform'), args, options).done)
  }

  /** Plain `init` and `apply`, which make the base state. */
  async applyBase(options?: ProcessOptions & { args?: string[] }) {
    await this.terraform(['init', '-input=false', '-no-color'], options)
    return this.terraform(
      ['apply', '-auto-approve', '-input=false', '-no-color', ...(options?.args ?? [])],
      options,
    )
  }

  /** For the action and for the command line. */
  putInToolCache(tool: TestTool) {
    for (const cache of [cacheRoot(this.env), cacheRoot({ HOME: this.env.HOME })]) {
      const entry = join(cache, tool, toolVersion(tool), process.arch)
      this.write({ [join(entry, tool + EXE)]: { linkTo: toolPath(tool) }, [`${entry}.complete`]: '' })
    }
  }

  /** As after a step that has installed them. That spares each step a process, which asks the one on PATH for its version. */
  private preinstall() {
    for (const tool of this.tools) {
      this.env[`MAYFLY_${tool.toUpperCase()}_VERSION`] = toolVersion(tool)
      this.putInToolCache(tool)
    }
  }

  private makeFolder(name: string): string {
    fs.mkdirSync(join(this.root, name))
    return join(this.root, name)
  }

  /** With a mirror as the only source of providers, Terraform asks no registry for one. */
  private offerProviders(home: string): string {
    const mirror = hasTool('providers') ? providerMirror() : this.makeFolder('no-providers')
    const file = join(home, 'test.tfrc')
    const source = `filesystem_mirror {\n    path = ${JSON.stringify(mirror)}\n  }`
    fs.writeFileSync(file, `disable_checkpoint = true\nprovider_installation {\n  ${source}\n}\n`)
    if (hasTool('providers') && this.tools.some((tool) => tool.startsWith('terraform-0.12'))) {
      fs.mkdirSync(join(home, '.terraform.d'))
      fs.symlinkSync(join(mirror, '..', 'flat'), join(home, '.terraform.d', 'plugins'), 'junction')
    }
    return file
  }
}
