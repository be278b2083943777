import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '@jest/globals'
import {
  describeWith,
  type Files,
  Project,
  runCli,
  startMinio,
  succeeded,
  tempFolder,
  untilExpired,
} from '../support/index.js'
import { startGcs } from '../support/stores/gcs.js'

const INCLUDE = 'include "root" {\n  path = find_in_parent_folders("root.hcl")\n}\n'
const NAME = 'replace(path_relative_to_include(), "/", "-")'
const ECHO = `variable "name" {}
resource "terraform_data" "it" { input = var.name }
output "name" { value = terraform_data.it.output }
`
const MOCKED = `${INCLUDE}dependency "up" {
  config_path  = "../up"
  mock_outputs = { name = "mock" }
}
inputs = { name = dependency.up.outputs.name }
`

function rootWith(backend: string, config: string, more = '') {
  const generate = 'generate = { path = "backend.tf", if_exists = "overwrite" }'
  return `remote_state {\nbackend = "${backend}"\n${generate}\nconfig = ${config}\n}\n${more}`
}

function setUp(files: Files, { root = '', env = {} } = {}) {
  const states = tempFolder('states')
  const project = new Project(
    { 'root.hcl': rootWith('local', `{ path = "${states}/\${${NAME}}.tfstate" }`, root), ...files },
    { tools: ['terraform', 'terragrunt'], env: { STATES: states, ...env } },
  )
  const stored = () =>
    readdirSync(states, { recursive: true, encoding: 'utf8' }).filter((name) => name.includes('.tfstate'))
  return {
    project,
    states,
    stored,
    notes: () => readFileSync(join(states, 'notes'), 'utf8').trim().split('\n'),
  }
}

async function mayfly(project: Project, command: string, inputs: Record<string, string>, env = {}) {
  const id = command === 'sweep' ? {} : { 'environment-id': 'demo' }
  const flags = Object.entries({ ...id, ...inputs }).map(([name, value]) => `--${name}=${value}`)
  const { stdout, stderr } = await runCli(project, [command, '--json', ...flags], { env })
  const outputs = JSON.parse(stdout)
  const units = Object.entries<{ status: string }>(outputs.results ?? {})
  return {
    ...outputs,
    log: stderr,
    statuses: units.map(([name, { status }]) => `${name.split('/').at(-1)} ${status}`),
  }
}

describeWith(['terraform', 'terragrunt'], 'a terragrunt.stack.hcl', () => {
  test('is applied again only where an input has changed, and is swept with no checkout', async () => {
    const unit = (name: string, values: string) =>
      `unit "${name}" {\nsource = "../units/${name}"\npath = "${name}"\nvalues = { ${values} }\n}\n`
    const { project, states, stored, notes } = setUp({
      'live/terragrunt.stack.hcl':
        unit('up', 'name = "up"') +
        unit('user', 'up = "${get_terragrunt_dir()}/.terragrunt-stack/up"') +
        unit('off', ''),
      'units/off/terragrunt.hcl': INCLUDE,
      'units/up/terragrunt.hcl': `${INCLUDE}inputs = { name = values.name }`,
      'units/up/main.tf': ECHO,
      'units/user/main.tf': ECHO,
      'units/user/again.hcl': 'dependency "again" { config_path = "../up" }\n',
      'units/user/terragrunt.hcl': `${INCLUDE}dependency "up" { config_path = values.up }
        locals {
          again = read_terragrunt_config("again.hcl").dependency.again.outputs.name
        }
        terraform {
          before_hook "note" {
            commands = ["apply", "destroy"]
            execute  = ["sh", "-c", "echo $TG_CTX_COMMAND \${dependency.up.outputs.name} >> $STATES/notes"]
          }
        }
        inputs = merge({}, { name = "\${local.again} \${get_env("TAG", "v1")}" })`,
    })
    const files = project.files()
    const inputs = { component: 'shop', 'deploy-trigger': '1', ttl: '1s' }
    const whole = { ...inputs, 'working-directory': '**\n!**/off' }
    expect((await mayfly(project, 'apply', whole)).statuses).toEqual(['up applied', 'user applied'])
    expect(project.files()).toEqual(files)

    const generated = { ...inputs, 'working-directory': 'live/.terragrunt-stack/u*' }
    const again = await mayfly(project.copy(), 'apply', generated)
    expect(again.statuses).toEqual(['up unchanged', 'user unchanged'])
    expect(again.log).toContain("dependency.up read this environment's copy")

    project.write({
      'live/terragrunt.stack.hcl': project.read('live/terragrunt.stack.hcl').replace(unit('off', ''), ''),
    })
    const tagged = await mayfly(project, 'apply', { ...inputs, 'working-directory': 'live' }, { TAG: 'v2' })
    expect(tagged.statuses).toEqual(['up unchanged', 'user applied'])
    expect(tagged.results['live/.terragrunt-stack/user'].outputs).toEqual({ name: 'up v2' })

    project.write({
      'live/terragrunt.stack.hcl': project
        .read('live/terragrunt.stack.hcl')
        .replace('name = "up"', 'name = "new"'),
    })
    expect((await mayfly(project, 'apply', whole, { TAG: 'v2' })).statuses).toEqual([
      'up applied',
      'user applied',
    ])

    const nowhere = project.copy()
    for (const name of ['live', 'units', 'root.hcl']) {
      nowhere.remove(name)
      project.remove(name)
    }
    const store = { 'backend-type': 'local', 'backend-config': `path = "${states}/any.tfstate"` }
    await untilExpired()
    expect(await mayfly(nowhere, 'sweep', store)).toMatchObject({ environments: [{ status: 'destroyed' }] })
    expect(notes()).toEqual(['apply up', 'apply up', 'apply new', 'destroy new'])
    expect(stored()).toEqual([])
  })

  test('keeps a state that lies among its generated files, and stores no secret of its values', async () => {
    const { project } = setUp(
      {
        'root.hcl': rootWith('local', '{ path = "${get_terragrunt_dir()}/terraform.tfstate" }'),
        'live/terragrunt.stack.hcl':
          'unit "app" {\nsource = "../app"\npath = "app"\nvalues = { name = get_env("WORD") }\n}\n',
        'app/terragrunt.hcl': `${INCLUDE}inputs = values\n`,
        'app/main.tf': 'variable "name" { sensitive = true }\nresource "terraform_data" "it" {}\n',
      },
      { env: { WORD: 'swordfish-tango' } },
    )
    const files = project.files()
    const apply = await mayfly(project, 'apply', { 'working-directory': 'live' })
    expect(apply.statuses).toEqual(['app applied'])
    expect(apply.log).toMatch(/leaves out.*terragrunt\.values\.hcl.*secret/)
    const destroy = await mayfly(project, 'destroy', { 'working-directory': 'live/.terragrunt-stack/app' })
    expect(destroy).toMatchObject({ status: 'destroyed', 'to-destroy': 1 })
    expect(project.files()).toEqual(files)
  })

  test('that a later commit breaks stops an apply, and not the destroy', async () => {
    const { project, stored } = setUp({
      'live/shop/terragrunt.stack.hcl': 'unit "app" {\nsource = "../plain"\npath = "app"\n}\n',
      'live/plain/terragrunt.hcl': `${INCLUDE}inputs = { name = "plain" }`,
      'live/plain/main.tf': ECHO,
      'live/other/terragrunt.hcl': INCLUDE,
      'live/other/main.tf': '',
    })
    const inputs = { 'working-directory': 'live/*' }
    expect((await mayfly(project, 'apply', inputs)).statuses).toEqual(['other applied', 'app applied'])

    project.write({ 'live/shop/terragrunt.stack.hcl': 'unit "app" {\n', 'live/.terragrunt-filters': '!{\n' })
    const apply = await mayfly(project, 'apply', inputs)
    expect(apply).toMatchObject({ 'failure-reason': 'bad-input', statuses: [] })
    expect(apply.log).toMatch(
      /could not generate the stack in live\/shop[^]*could not list the units in live/,
    )
    expect(await mayfly(project, 'destroy', inputs)).toMatchObject({ status: 'destroyed', 'to-destroy': 1 })
    expect(stored()).toEqual([])
  })
})

describeWith(['terraform', 'terragrunt'], 'an errors block', () => {
  const failing = (when: string) => `resource "terraform_data" "it" {
    provisioner "local-exec" {
      ${when}
      command = "echo tried >> $STATES/notes; exit 1"
    }
  }
  output "name" { value = terraform_data.it.id }`
  const retryAll = (sleep: number) =>
    `errors {\nretry "all" {\nretryable_errors = [".*"]\nmax_attempts = 2\nsleep_interval_sec = ${sleep}\n}\n}\n`
  const ignoreAll = 'errors {\nignore "all" {\nignorable_errors = [".*"]\n}\n}\n'

  test('lets no mock stand in for a unit whose error it ignores, and hides no failed destroy', async () => {
    const { project, notes } = setUp({
      'up/terragrunt.hcl': INCLUDE + ignoreAll,
      'up/main.tf': failing(''),
      'user/terragrunt.hcl': MOCKED + retryAll(3600),
      'user/main.tf': ECHO,
      'stays/terragrunt.hcl': INCLUDE + ignoreAll,
      'stays/main.tf': failing('when = destroy'),
      'twice/terragrunt.hcl': INCLUDE + retryAll(0),
      'twice/main.tf': failing(''),
    })
    const apply = await mayfly(project, 'apply', { 'working-directory': '*' })
    expect(apply.statuses).toEqual(['stays applied', 'twice failed', 'up applied', 'user failed'])
    expect(apply.log).toContain("Terragrunt's errors block ignores this")
    expect(apply.log).toContain('applies no mock outputs')
    expect(notes()).toHaveLength(3)

    const destroy = await mayfly(project, 'destroy', { 'working-directory': 'stays' })
    expect(destroy.statuses).toContain('stays failed')
    expect(destroy.log).toContain('What remains: terraform_data.it')
  })

  test('retries an init, and cannot ignore a guard', async () => {
    const modules = new Project({ 'main.tf': '' }, { git: true })
    const { project } = setUp({
      'late/main.tf': `module "it" { source = "git::file://${modules.dir}?ref=late" }\n`,
      'late/terragrunt.hcl': `${INCLUDE}${retryAll(0)}terraform {
        error_hook "publish" {
          commands  = ["init"]
          on_errors = [".*"]
          execute   = ["git", "-C", "${modules.dir}", "branch", "late"]
        }
      }`,
      'unsafe/main.tf': '',
      'unsafe/terragrunt.hcl': `${INCLUDE}${ignoreAll}terraform {
        extra_arguments "a" {
          commands  = ["apply"]
          arguments = ["-state=base"]
        }
      }`,
    })
    const apply = await mayfly(project, 'apply', { 'working-directory': '*' })
    expect(apply).toMatchObject({
      'failure-reason': 'not-isolated',
      statuses: ['late applied', 'unsafe failed'],
    })
    expect(apply.log).toContain('retries late (init-failed)')
  })
})

describeWith(['terraform', 'terragrunt'], 'a dependency', () => {
  test('that only the real run shows is not mocked in place of a unit of the stack', async () => {
    const { project } = setUp({
      'up/terragrunt.hcl': `${INCLUDE}inputs = { name = "up" }`,
      'up/main.tf': ECHO,
      'a-user/main.tf': ECHO,
      'a-user/terragrunt.hcl': MOCKED.replace(
        '  mock',
        'enabled = get_env("MAYFLY_ENVIRONMENT_ID", "") != ""\nmock',
      ),
    })
    const apply = await mayfly(project, 'apply', { 'working-directory': '*', 'max-parallel': '1' })
    expect(apply.statuses).toEqual(['a-user failed', 'up applied'])
    expect(apply.log).toContain('does not show that dependency')
  })

  test('on a stack outside working-directory reads its shared states, and not the mocks', async () => {
    const { project } = setUp(
      {
        'shop/terragrunt.stack.hcl': 'unit "up" {\nsource = "../template"\npath = "up"\n}\n',
        'template/terragrunt.hcl': `${INCLUDE}inputs = { name = "shared" }`,
        'template/main.tf': ECHO,
        'user/main.tf': ECHO,
        'user/terragrunt.hcl': `${INCLUDE}dependency "shop" {
          config_path  = "../shop"
          mock_outputs = { up = { name = "mock" } }
        }
        dependency "up" { config_path = "../shop/.terragrunt-stack/up" }
        inputs = { name = "\${dependency.shop.outputs.up.name} \${dependency.up.outputs.name}" }`,
      },
      { env: { TG_EXPERIMENT: 'stack-dependencies' } },
    )
    const runAll = ['run', '--all', '--non-interactive', '--working-dir', 'shop', '--', 'apply']
    await succeeded(project.copy().start('terragrunt', runAll).done)
    const files = project.files()
    const apply = await mayfly(project, 'apply', { 'working-directory': 'user' })
    expect(apply).toMatchObject({ status: 'applied', outputs: { name: 'shared shared' } })
    expect(apply.log).toContain('dependency.shop read the shared state')
    expect(apply.log).not.toContain('could not run from its snapshot')
    expect(project.files()).toEqual(files)
  })

  test('in a named workspace on gcs that was never applied is not created, and the mock is reported', async () => {
    const gcs = await startGcs()
    const config = `merge(${JSON.stringify(gcs.settings(''))}, { prefix = ${NAME} })`
    const { project } = setUp(
      {
        'root.hcl': rootWith('gcs', config),
        'up/terragrunt.hcl': INCLUDE,
        'user/terragrunt.hcl': MOCKED,
        'user/main.tf': ECHO,
      },
      { env: gcs.env },
    )
    const plan = await mayfly(project, 'plan', { 'working-directory': 'user', workspace: 'prod' })
    expect(plan.status).toBe('planned')
    expect(plan.log).toContain(
      'no outputs in gs://states/up/prod.tfstate, so Terragrunt uses its mock_outputs',
    )
    expect(Object.keys(await gcs.dump()).filter((name) => !name.startsWith('mayfly/'))).toEqual([])
  })
})

describeWith(['terraform', 'terragrunt', 'minio'], 'a credential in the flags of remote_state', () => {
  test('is refused for a deployment, and finds the store without being an argument', async () => {
    const minio = await startMinio()
    const { AWS_ACCESS_KEY_ID: access_key, AWS_SECRET_ACCESS_KEY: secret_key } = minio.env
    const config = JSON.stringify({
      ...(await minio.bucket()).settings('app.tfstate'),
      access_key,
      secret_key,
    })
    const { project } = setUp({
      'terragrunt.hcl': `remote_state {\nbackend = "s3"\nconfig = ${config}\n}\n`,
      'main.tf': 'terraform {\n  backend "s3" {}\n}\n',
      // The shim is a Node program, so this sees its arguments.
      'spy.cjs': `require('fs').appendFileSync(__dirname + '/arguments', process.argv.join(' ') + '\\n')`,
    })
    const env = { NODE_OPTIONS: `--require ${project.path('spy.cjs')}` }
    const apply = await mayfly(project, 'apply', {}, env)
    expect(apply).toMatchObject({
      'failure-reason': 'bad-input',
      log: expect.stringContaining('Add generate'),
    })
    expect(await mayfly(project, 'destroy', {}, env)).toMatchObject({ status: 'absent' })
    expect(project.read('arguments')).toContain('-backend-config=key=app.tfstate')
    expect(project.read('arguments')).not.toContain(secret_key)
  })
})
