import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '@jest/globals'
import {
  describeWith,
  type Files,
  Project,
  type ProjectOptions,
  runCli,
  startCli,
  tempFolder,
  until,
  untilExpired,
} from '../support/index.js'

const INCLUDE = 'include "root" {\n  path = find_in_parent_folders("root.hcl")\n}\n'
const ROOT = `remote_state {
  backend  = "local"
  generate = { path = "backend.tf", if_exists = "overwrite" }
  config   = { path = "\${get_env("WORLD")}/states/\${replace(path_relative_to_include(), "/", "-")}.tfstate" }
}
`
const note = (text: string) => `["sh", "-c", "echo ${text} >> $WORLD/notes"]`

/** The states and what the hooks note lie outside the checkout, where a second machine finds them too. */
function setUp(files: Files, options: ProjectOptions = {}) {
  const world = tempFolder('world')
  const project = new Project(
    { 'root.hcl': ROOT, ...files },
    { tools: ['terraform', 'terragrunt'], env: { WORLD: world }, ...options },
  )
  const read = (name: string) =>
    existsSync(join(world, name)) ? readFileSync(join(world, name), 'utf8') : ''
  const stored = () =>
    readdirSync(world, { recursive: true, encoding: 'utf8' }).filter((name) => name.includes('.tfstate'))
  return { project, world, read, stored, notes: () => read('notes').trim().split('\n') }
}

const argsOf = (command: string, folder: string, more: string[] = []) => [
  command,
  ...['--working-directory', folder, '--json', ...more],
  ...(/^(validate|sweep)$/.test(command) ? [] : ['--environment-id', 'demo']),
]

async function mayfly(project: Project, command: string, folder: string, ...more: string[]) {
  const { stdout, stderr } = await runCli(project, argsOf(command, folder, more))
  return { ...JSON.parse(stdout || '{}'), log: stderr }
}

describeWith(['terraform', 'terragrunt'], 'a Terragrunt unit', () => {
  test('keeps its inputs, var files and hooks, and is swept with them after the checkout has lost it', async () => {
    const { project, notes, stored } = setUp(
      {
        'other/terragrunt.hcl': INCLUDE,
        'settings.yaml': 'size: large\n',
        'common.tfvars': 'region = "north"\nowner = "nobody"\n',
        'live/web/terragrunt.hcl': `${INCLUDE}
          terraform {
            source = "\${get_repo_root()}/modules//web"
            extra_arguments "common" {
              commands           = get_terraform_commands_that_need_vars()
              required_var_files = [find_in_parent_folders("common.tfvars")]
              env_vars           = { GREETING = "hello" }
            }
            after_hook "initialised" {
              commands = ["init"]
              execute  = ["sh", "-c", "echo init $(terraform workspace show) >> $WORLD/notes"]
            }
            before_hook "before" {
              commands = ["apply", "destroy"]
              execute  = ${note('before $TG_CTX_COMMAND')}
            }
            after_hook "after" {
              commands = ["apply"]
              execute  = ["sh", "-c", "echo after $($TG_CTX_TF_PATH output -raw said) >> $WORLD/notes"]
            }
          }
          inputs = {
            size       = yamldecode(file(find_in_parent_folders("settings.yaml"))).size
            region     = "south"
            with-dash  = { list = [1, 2] }
            nothing    = null
            password   = "swordfish-\${upper("tango")}"
          }`,
        'modules/name/main.tf': 'output "name" { value = terraform.workspace }\n',
        'modules/web/main.tf': `
          variable "size" {}
          variable "region" {}
          variable "owner" {}
          variable "with-dash" { type = object({ list = list(number) }) }
          variable "nothing" { default = "something" }
          variable "password" { sensitive = true }
          module "name" { source = "../name" }
          resource "terraform_data" "web" {
            input = "\${module.name.name} \${var.size} \${var.region} \${var.owner} \${var.with-dash.list[1]} \${var.nothing == null}"
            provisioner "local-exec" { command = "echo $GREETING $TF_VAR_password" }
            provisioner "local-exec" {
              when    = destroy
              command = "echo gone \${self.input} >> $WORLD/notes"
            }
          }
          output "said" { value = terraform_data.web.output }`,
      },
      { git: true },
    )
    const files = project.files()
    const apply = await mayfly(project, 'apply', 'live/web', '--variables', 'owner = "me"', '--ttl', '1s')
    expect(apply).toMatchObject({ status: 'applied', said: 'demo large north me 2 true' })
    expect(apply.log).toContain('hello ***')
    expect(apply.log).not.toContain('swordfish-TANGO')
    expect(notes()).toEqual(['init demo', 'before apply', 'after demo large north me 2 true'])
    expect(project.files()).toEqual(files)
    expect((await mayfly(project, 'output', 'live/web')).said).toBe(apply.said)

    const elsewhere = project.copy()
    for (const name of ['live', 'modules', 'settings.yaml', 'common.tfvars']) elsewhere.remove(name)
    await untilExpired()
    const sweep = await mayfly(elsewhere, 'sweep', 'other')
    expect(sweep).toMatchObject({ environments: [{ id: 'demo', status: 'destroyed' }] })
    expect(notes().slice(3)).toEqual(['init demo', 'before destroy', 'gone demo large north me 2 true'])
    expect(stored()).toEqual([])
  })

  test('is destroyed with the outputs that it was applied with, when its upstream is gone and a mock is at hand', async () => {
    // The older style: a root terragrunt.hcl, and a backend that Terragrunt knows only as a generated file.
    const include = 'include {\n  path = find_in_parent_folders()\n}\n'
    const { project, notes, stored } = setUp({
      'live/terragrunt.hcl': `generate "backend" {
        path      = "backend.tf"
        if_exists = "overwrite"
        contents  = "terraform {\\n backend \\"local\\" {\\n path = \\"\${get_env("WORLD")}/states/\${path_relative_to_include()}.tfstate\\"\\n}\\n}"
      }`,
      'live/up/terragrunt.hcl': include,
      'live/up/main.tf': 'output "name" { value = "up-${terraform.workspace}" }\n',
      'live/off/terragrunt.hcl': `${include}exclude {\n if = true\n actions = ["all"]\n}\n`,
      'live/last/terragrunt.hcl': `${include}dependencies {\n paths = ["../user"]\n}\n`,
      'live/last/main.tf': 'output "done" { value = true }\n',
      'live/user/main.tf': 'variable "name" {}\nresource "terraform_data" "it" { input = var.name }\n',
      'live/user/terragrunt.hcl': `${include}
        dependency "up" {
          config_path  = "../up"
          mock_outputs = { name = "mock" }
        }
        terraform {
          before_hook "note" {
            commands = ["apply", "destroy"]
            execute  = ${note('${dependency.up.outputs.name}')}
          }
        }
        inputs = { name = dependency.up.outputs.name }`,
    })
    const files = project.files()
    const apply = await mayfly(project, 'apply', '**')
    expect(apply).toMatchObject({ status: 'applied' })
    expect(Object.keys(apply.results)).toEqual(['live/up', 'live/user', 'live/last'])
    expect(project.files()).toEqual(files)

    expect(await mayfly(project, 'destroy', 'live/up')).toMatchObject({ status: 'destroyed' })
    expect(await mayfly(project, 'destroy', '**')).toMatchObject({ status: 'destroyed' })
    expect(notes()).toEqual(['up-demo', 'up-demo'])
    expect(stored()).toEqual([])
  })

  test('is selected by the files that its inputs and generated code read, and by the state that an input names', async () => {
    const unit = (name: string, text: string, main = '') => ({
      [`live/${name}/terragrunt.hcl`]: `${INCLUDE}terraform { source = "../..//code/${name}" }\n${text}`,
      [`code/${name}/main.tf`]: `${main}output "a" { value = 1 }\n`,
    })
    const reader = `variable "state" { default = "/other" }
      data "terraform_remote_state" "up" {
        backend = "local"
        config  = { path = var.state }
      }\n`
    const { project } = setUp(
      {
        'settings/dev.hcl': 'inputs = read_terragrunt_config("${get_repo_root()}/common/all.hcl").inputs',
        'common/all.hcl': 'inputs = {}',
        'modules/tags/main.tf': 'module "label" { source = "../label" }',
        'modules/label/main.tf': '',
        ...unit('read', 'inputs = read_terragrunt_config("../../settings/${lower("DEV")}.hcl").inputs'),
        ...unit(
          'generated',
          'generate "a" {\n path = "a.tf"\n if_exists = "overwrite"\n contents = "module \\"a\\" { source = \\"../../modules/tags\\" }"\n}',
        ),
        ...unit(
          'app',
          `dependency "read" { config_path = "../read" }
          inputs = merge({ a = dependency.read.outputs.a }, { state = "\${get_env("WORLD")}/states/live-generated.tfstate" })`,
          reader,
        ),
        ...unit(
          'vague',
          'dependency "other" { config_path = "../../other" }\ninputs = { state = dependency.other.outputs.a }',
          reader,
        ),
        'other/terragrunt.hcl': INCLUDE,
        'other/main.tf': '',
      },
      { git: true },
    )
    project.write({ 'common/all.hcl': 'inputs = { a = 1 }', 'modules/label/main.tf': '# new' })
    const { results } = await mayfly(project, 'plan', 'live/*', '--only-changed', '--base-ref', 'main')
    expect(Object.entries<any>(results).map(([name, { reason }]) => `${name}: ${reason}`)).toEqual([
      'live/generated: modules/label/main.tf changed',
      'live/read: common/all.hcl changed',
      'live/app: reads live/generated',
      'live/vague: data.terraform_remote_state.up may read live/generated',
    ])
  })

  test('takes its module from git, and on the base state leaves no lock file in the checkout', async () => {
    const modules = new Project({ 'web/main.tf': 'resource "null_resource" "it" {}\n' }, { git: true })
    const { project, stored } = setUp({
      'web/terragrunt.hcl': `${INCLUDE}terraform {\n source = "git::file://${modules.dir}//web?ref=main"\n}\n`,
    })
    const files = project.files()
    const { stdout } = await runCli(project, [
      'apply',
      '--working-directory',
      'web',
      '--isolate=false',
      '--json',
    ])
    expect(JSON.parse(stdout)).toMatchObject({ status: 'applied', 'to-add': 1 })
    expect(stored()).toEqual(['states/web.tfstate'])
    expect(project.files()).toEqual(files)
  })

  test('is never applied with mock outputs that are meant for plans', async () => {
    const { project, stored } = setUp({
      'up/terragrunt.hcl': INCLUDE,
      'up/main.tf': '',
      'user/main.tf': 'variable "name" {}\nresource "terraform_data" "it" { input = var.name }\n',
      'user/terragrunt.hcl': `${INCLUDE}
        dependency "up" {
          config_path                             = "../up"
          mock_outputs                            = { name = "mock" }
          mock_outputs_allowed_terraform_commands = ["plan"]
        }
        inputs = { name = dependency.up.outputs.name }`,
    })
    expect(await mayfly(project, 'plan', 'user')).toMatchObject({ status: 'planned', 'to-add': 1 })
    const apply = await mayfly(project, 'apply', 'user')
    expect(apply).toMatchObject({ 'failure-reason': 'apply-failed' })
    expect(apply.log).toContain('detected no outputs')
    expect(stored()).toEqual([])
  })

  test('saves its state when cancelled inside a provisioner, and has the tainted resource cleaned up', async () => {
    const { project, read, notes, stored } = setUp({
      'web/terragrunt.hcl': INCLUDE,
      'web/main.tf': `resource "terraform_data" "slow" {
        provisioner "local-exec" { command = "echo started >> $WORLD/notes; sleep 600" }
        provisioner "local-exec" {
          when    = destroy
          command = "echo cleaned >> $WORLD/notes"
        }
      }`,
    })
    const files = project.files()
    const running = await startCli(project, argsOf('apply', 'web'))
    await until(() => read('notes'))
    running.signal('SIGINT')
    const { stdout, stderr } = await running.done
    expect(JSON.parse(stdout)).toMatchObject({
      'failure-reason': 'cancelled',
      tainted: ['terraform_data.slow'],
    })
    expect(stderr).not.toContain('Two interrupts')
    expect(project.files()).toEqual(files)

    expect(await mayfly(project, 'destroy', 'web', '--snapshot', 'false')).toMatchObject({
      status: 'destroyed',
    })
    expect(notes()).toEqual(['started', 'cleaned'])
    expect(stored()).toEqual([])
  })

  test('runs its error hook after a failure, and fails when a hook does', async () => {
    const { project, notes } = setUp({
      'web/main.tf': 'variable "number" { type = number }\n',
      'web/terragrunt.hcl': `${INCLUDE}
        terraform {
          error_hook "sorry" {
            commands  = ["apply"]
            on_errors = ["Invalid value"]
            execute   = ${note('sorry')}
          }
          after_hook "check" {
            commands = ["apply"]
            execute  = ["sh", "-c", "echo not healthy >&2; exit 3"]
          }
        }
        inputs = { number = "many" }`,
    })
    expect(await mayfly(project, 'apply', 'web')).toMatchObject({ 'failure-reason': 'plan-failed' })
    expect(notes()).toEqual(['sorry'])
    const apply = await mayfly(project, 'apply', 'web', '--variables', 'number = 1')
    expect(apply).toMatchObject({ 'failure-reason': 'hook-failed' })
    expect(apply.log).toContain('not healthy')
  })

  const extra = (body: string) => `${INCLUDE}terraform {\n${body}\n}\n`
  test.each([
    [
      'an argument that names another state',
      extra('extra_arguments "a" {\n commands = ["apply"]\n arguments = ["-state=base"]\n}'),
      '-state',
    ],
    [
      'a migration',
      extra('extra_arguments "a" {\n commands = ["init"]\n arguments = ["-force-copy"]\n}'),
      '-force-copy',
    ],
    [
      'a hook that selects another workspace',
      extra(
        'before_hook "a" {\n commands = ["apply"]\n execute = ["terraform", "workspace", "select", "default"]\n}',
      ),
      'is set up for',
    ],
    [
      'a state that depends on the ID',
      ROOT.replace('.tfstate', '${get_env("MAYFLY_ENVIRONMENT_ID", "")}.tfstate'),
      'when it ran',
    ],
    ['a state in the cache', '', "Terragrunt's cache"],
    ['an engine', `${INCLUDE}engine {\n source = "/nowhere"\n meta = { a = 1 }\n}\n`, 'engine block'],
  ])('is refused with %s', async (_what, config, words) => {
    const { project, stored } = setUp({
      'web/terragrunt.hcl': config,
      'web/main.tf': 'resource "terraform_data" "it" {}\n',
    })
    const apply = await mayfly(project, 'apply', 'web')
    expect(apply).toMatchObject({ 'failure-reason': 'not-isolated', log: expect.stringContaining(words) })
    expect(stored()).toEqual([])
  })

  test('is refused by the commands that leave the running to others', async () => {
    const { project } = setUp({ 'web/terragrunt.hcl': INCLUDE, 'web/main.tf': '' })
    const files = project.files()
    expect(await mayfly(project, 'init', 'web')).toMatchObject({ 'failure-reason': 'not-isolated' })
    expect((await runCli(project, ['isolate', 'demo', '--working-directory', 'web'])).stderr).toContain(
      'Terragrunt unit',
    )
    expect(project.files()).toEqual(files)
  })

  test("is validated without its dependencies' outputs, with findings in the user's own files", async () => {
    const { project } = setUp({
      'up/terragrunt.hcl': INCLUDE,
      'web/terragrunt.hcl': `${INCLUDE}terraform {\nsource = "../module"\n}\ndependency "up" {\nconfig_path = "../up"\n}\ninputs = merge({}, { a = dependency.up.outputs.a })\n`,
      'module/main.tf': 'variable "a" {}\n\noutput "b" {\n  value = var.b\n}\n',
    })
    const { log, ...outputs } = await mayfly(project, 'validate', 'web')
    expect(outputs).toMatchObject({ 'failure-reason': 'validate-failed' })
    expect(log).toContain('web/terragrunt.hcl line 1: Not formatted')
    expect(log).toContain('module/main.tf line 4: Reference to undeclared input variable')
  })
})

describeWith(['opentofu', 'terragrunt'], 'a Terragrunt stack on OpenTofu', () => {
  test('passes a secret between encrypted states, and is destroyed although one of its files is broken', async () => {
    const encryption =
      'encryption = { key_provider = "pbkdf2", passphrase = get_env("WORLD"), iterations = 200000, hash_function = "sha256" }'
    const { project, read, stored } = setUp(
      {
        'root.hcl': ROOT.replace('{\n', `{\n${encryption}\n`),
        'up/terragrunt.hcl': INCLUDE,
        'up/main.tf': 'output "token" {\n value = upper("very-secret")\n sensitive = true\n}\n',
        'user/terragrunt.hcl': `${INCLUDE}dependency "up" {\n config_path = "../up"\n}\ninputs = dependency.up.outputs\n`,
        'user/main.tf':
          'variable "token" {}\nresource "terraform_data" "it" { input = "got ${var.token}" }\n',
      },
      { tools: ['opentofu', 'terragrunt'] },
    )
    const apply = await mayfly(project, 'apply', '*', '--tool', 'opentofu')
    expect(apply).toMatchObject({ status: 'applied', log: expect.stringContaining('got ***') })
    expect(apply.log).not.toContain('VERY-SECRET')
    expect(read('states/.mayfly/states/user.tfstate/demo/terraform.tfstate')).toContain('encrypted_data')

    project.write({ 'user/terragrunt.hcl': 'inputs = {' })
    expect(await mayfly(project, 'destroy', '*', '--tool', 'opentofu')).toMatchObject({ status: 'destroyed' })
    expect(stored()).toEqual([])
  })
})
