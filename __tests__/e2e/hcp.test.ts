import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { readModule } from '../../src/hcl/module.js'
import { readerOverride, SETTINGS_FROM_FILE } from '../../src/isolation/reader-override.js'
import { overrideFile } from '../../src/isolation/override-hcl.js'
import { checkReaders, readerSettings } from '../../src/isolation/readers.js'
import { startHcp, stateOf } from '../support/hcp/index.js'
import {
  addBase,
  APP,
  checkout,
  copiesIn,
  expectStatus,
  PRODUCTION,
  resourcesIn,
} from '../support/hcp/projects.js'
import { describeWith, Job, Project, runCli, succeeded } from '../support/index.js'

const LOCAL = { executionMode: 'local' } as const
const SHOWS_WORKSPACE = 'output "workspace" { value = terraform.workspace }\n'

describeWith(['terraform', 'opentofu'], 'HCP Terraform with local execution', () => {
  test.each([
    ['remote', 'prefix = "app-"', 'prod', /^prod$/, 'terraform'],
    ['remote', 'prefix = "app-"', undefined, /^pr-1$/, 'opentofu'],
    ['remote', 'name = "app-prod"', 'unrelated', /^pr-1$/, 'terraform'],
    ['cloud', 'tags = ["app"]', 'app-prod', /^mayfly-app-prod-\w{12}-pr-1$/, 'opentofu'],
    ['cloud', 'tags = { app = "" }', undefined, /^mayfly-tags-app-\w{12}-pr-1$/, 'terraform'],
    ['cloud', undefined, 'app-prod', /^mayfly-app-prod-\w{12}-pr-1$/, 'terraform'],
  ] as const)(
    '%s with %s and TF_WORKSPACE=%s gets a workspace like the base, and apart from it',
    async (type, workspaces, selected, seen, tool) => {
      const hcp = await startHcp()
      const like = { ...LOCAL, project: 'Shop', workingDirectory: 'infra' }
      const bases = ['app-dev', 'app-prod'].map((name) => addBase(hcp, name, { ...like, tags: { app: '' } }))
      const before = JSON.stringify(bases)
      const files = { 'infra/main.tf': hcp.block(type, workspaces) + APP + SHOWS_WORKSPACE }
      const { project, run } = checkout(hcp, files, { tools: [tool], env: { TF_WORKSPACE: selected } })
      const [inputs, checkedOut] = [{ 'working-directory': 'infra', tool }, project.files()]

      const applied = await run('apply', inputs)
      expectStatus(applied, 'applied')
      expect(applied.outputs).toMatchObject({ name: 'pr-1', workspace: expect.stringMatching(seen) })
      expect(applied.warnings.some((warning) => warning.includes('gives the whole name'))).toBe(
        type === 'cloud',
      )
      expect(copiesIn(hcp)).toEqual([expect.objectContaining({ ...like, tags: {}, variables: [] })])
      expect(new Set(hcp.org.workspaces.map(({ project }) => project))).toEqual(new Set(['Shop']))

      expectStatus(await run('destroy', inputs), 'destroyed')
      expect(JSON.stringify(hcp.org.workspaces)).toBe(before)
      expect(hcp.requests.filter((line) => bases.some(({ id }) => line.includes(id)))).toEqual([])
      expect(project.files()).toEqual(checkedOut)
    },
  )

  test('workspaces in backend-config may be a mapping or a list of one, and a locked copy is not deleted', async () => {
    const hcp = await startHcp()
    addBase(hcp, 'app', LOCAL)
    const { run } = checkout(hcp, { 'main.tf': hcp.block('remote') + APP })
    const mapping = await run('apply', { 'backend-config': 'workspaces:\n  name: app' })
    expectStatus(mapping, 'applied')
    expect((await run('output', { 'backend-config': 'workspaces:\n  - name: app' })).outputs).toMatchObject({
      name: 'pr-1',
      'state-location': mapping.outputs['state-location'],
    })

    const two = await run('apply', { 'backend-config': 'workspaces:\n  - name: app\n  - name: other' })
    expect(two.errors.join()).toMatch(/workspaces.* (2|two)/)
    // A sweep has to know only the organisation.
    expect(JSON.parse((await run('list')).outputs.environments!)).toMatchObject([{ id: 'pr-1' }])

    // The lock has no known owner.
    copiesIn(hcp)[0]!.lockedBy = 'user'
    const failed = await run('destroy', {
      'backend-config': 'workspaces: { name: app }',
      'lock-timeout': '1s',
    })
    expect(failed.outputs['failure-reason']).toBe('state-locked')
    expect(failed.errors.join()).not.toContain('is locked by')
    expect([copiesIn(hcp)[0]!.lockedBy, resourcesIn(hcp)]).toEqual(['user', ['app']])
  })

  test('a cloud block may have all from the environment and backend-config, and its token is shown nowhere', async () => {
    const hcp = await startHcp()
    hcp.org.defaultExecutionMode = 'local'
    const env = {
      TF_CLOUD_HOSTNAME: hcp.hostname,
      TF_CLOUD_ORGANIZATION: 'acme',
      TF_CLOUD_PROJECT: 'New',
      SSL_CERT_FILE: hcp.env.SSL_CERT_FILE,
    }
    const project = new Project({ 'main.tf': `terraform {\n  cloud {}\n}\n${APP}` }, { env })
    const hook = `! grep -rq --exclude-dir=.git -e "$SECRET" .`
    const inputs = {
      command: 'apply',
      'environment-id': 'pr-1',
      'before-apply': hook,
      'backend-config': `token: ${hcp.token}\nworkspaces: { name: app }`,
    }

    const applied = await new Job(project).step(inputs, { SECRET: hcp.token })
    expectStatus(applied, 'applied')
    expect(applied.warnings.join()).toContain('The base workspace of the root module does not exist')
    expect(copiesIn(hcp)).toMatchObject([{ project: 'New' }])
    expect(hcp.org.find('app')).toBeUndefined()
    const stored = hcp.org.workspaces.flatMap(({ states }) => states.map(({ bytes }) => bytes.toString()))
    expect([applied.log, applied.summary, ...stored].join()).not.toContain(hcp.token)
  })

  test('no workspace is made for an environment that could not be recorded', async () => {
    const hcp = await startHcp()
    addBase(hcp, 'app', LOCAL)
    hcp.faults.push({ match: /^POST .*state-versions$/, status: 403 })
    const { run } = checkout(hcp, { 'main.tf': hcp.block('cloud', 'name = "app"') + APP })
    expect((await run('apply')).outputs['failure-reason']).toBe('ledger-failed')
    expect(copiesIn(hcp)).toEqual([])
    expectStatus(await run('destroy'), 'absent')
    expect(hcp.names()).toEqual(['app'])
  })

  test('a workspace that terraform.workspace cannot give is refused, and nothing stays', async () => {
    const hcp = await startHcp()
    addBase(hcp, 'app-prod', { ...LOCAL, tags: { app: '' } })
    const { run } = checkout(hcp, { 'main.tf': hcp.block('cloud', 'tags = ["app"]') + APP + SHOWS_WORKSPACE })
    const refused = await run('apply', { workspace: 'app-prod' })
    expect(refused.outputs['failure-reason']).toBe('not-isolated')
    expect(refused.errors.join()).toContain('cannot give "app-prod"')
    expect(hcp.names()).toEqual(['app-prod'])
  })

  test('isolate: false creates a missing base among its own, and never takes another for the one asked for', async () => {
    const hcp = await startHcp()
    hcp.org.defaultExecutionMode = 'local'
    const production = addBase(hcp, 'app-prod', { tags: { app: '' } })
    const { run } = checkout(hcp, {
      'tagged/main.tf': hcp.block('cloud', 'tags = ["app"]') + APP,
      'named/main.tf': hcp.block('remote', 'name = "app-prod"') + APP,
    })
    const base = (folder: string, workspace?: string) =>
      run('apply', { isolate: false, 'environment-id': '', 'working-directory': folder, workspace })

    expectStatus(await base('tagged', 'app-staging'), 'applied')
    expect(hcp.org.find('app-staging')!.tags).toEqual({ app: '' })
    expect((await base('tagged')).errors.join()).toContain('no default one')
    expect((await base('named', 'staging')).errors.join()).toContain('names only "app-prod"')
    expect(hcp.names()).toEqual(['app-prod', 'app-staging'])
    expect(production.states.map(({ bytes }) => bytes)).toEqual([PRODUCTION])
  })

  test("after init, the job's own Terraform works in the copy", async () => {
    const hcp = await startHcp()
    const base = addBase(hcp, 'app', LOCAL)
    const job = new Job(checkout(hcp, { 'main.tf': hcp.block('cloud', 'name = "app"') + APP }).project)
    expectStatus(await job.step({ command: 'init', 'environment-id': 'pr-1' }), 'ok')
    await succeeded(job.run('terraform apply -auto-approve'))
    await job.finish()
    expect(stateOf(copiesIn(hcp)[0]).outputs.name.value).toBe('pr-1')
    expect(base.states).toHaveLength(1)
  })

  test('destroy finds a workspace that was made after mayfly isolate', async () => {
    const hcp = await startHcp()
    hcp.org.defaultExecutionMode = 'local'
    const { project, run } = checkout(hcp, { 'main.tf': hcp.block('cloud', 'tags = ["app"]') + APP })
    const other = project.copy()
    await succeeded(runCli(other, ['isolate', 'pr-1']))
    expect(hcp.requests).toEqual([])
    await other.applyBase()
    expect(copiesIn(hcp)).toMatchObject([{ tags: {} }])
    expectStatus(await run('destroy'), 'destroyed')
    expect(hcp.names()).toEqual([])
  })

  test('an encrypted state does not pass for an empty one', async () => {
    const hcp = await startHcp()
    addBase(hcp, 'app', LOCAL)
    const encrypted = `terraform {
        encryption {
          key_provider "pbkdf2" "key" {
            passphrase = "a passphrase that is long enough"
            iterations = 200000
            hash_function = "sha256" # faster than the default, sha512
          }
          method "aes_gcm" "main" { keys = key_provider.pbkdf2.key }
          state { method = method.aes_gcm.main }
        }
      }
      resource "terraform_data" "app" {
        provisioner "local-exec" {
          when    = destroy
          command = "echo really $((6 * 7))"
        }
      }`
    const files = { 'main.tf': hcp.block('remote', 'name = "app"') + encrypted }
    const { run } = checkout(hcp, files, { tools: ['opentofu'] })
    expectStatus(await run('apply', { tool: 'opentofu' }), 'applied')
    expect(stateOf(copiesIn(hcp)[0])).toHaveProperty('encrypted_data')
    expect((await run('destroy', { tool: 'opentofu' })).log).toContain('really 42')
    expect(hcp.names()).toEqual(['app'])
  })

  test('a reader that goes by terraform.workspace reads what it would on the base, and creates nothing', async () => {
    const hcp = await startHcp()
    for (const name of ['prod', 'network-prod']) addBase(hcp, name, LOCAL)
    const reader = hcp
      .reader('network', '')
      .replace('name = "" }\n}', 'prefix = "network-" }\n}\nworkspace = terraform.workspace')
    const output = 'output "read" { value = data.terraform_remote_state.network.outputs.name }'
    const { run } = checkout(hcp, { 'main.tf': hcp.block('cloud', 'name = "prod"') + reader + output })
    expect((await run('apply')).outputs).toMatchObject({ status: 'applied', read: 'production' })
    expect(hcp.names().filter((name) => !name.startsWith('mayfly'))).toEqual(['network-prod', 'prod'])
  })

  test('where the workspaces of a prefix differ, the copy takes after none and says so', async () => {
    const hcp = await startHcp()
    addBase(hcp, 'app-dev', { ...LOCAL, project: 'Development' })
    addBase(hcp, 'app-prod', { ...LOCAL, project: 'Production' })
    const applied = await checkout(hcp, { 'main.tf': hcp.block('remote', 'prefix = "app-"') + APP }).run(
      'apply',
    )
    expect(applied.warnings.join()).toContain('differ in their project, so')
    expect(copiesIn(hcp)).toMatchObject([{ ...LOCAL, project: 'Default Project' }])
  })

  // The tfe provider is not among the test tools, so Terraform evaluates the override's expressions as outputs.
  test('tfe_outputs and localterraform.com lead to the copy, and the guard knows what they read', async () => {
    const project = new Project({
      'user/main.tf': `
        data "tfe_outputs" "computed" {
          organization = "Acme"
          workspace    = "\${var.layer}-prod" # a comment
        }
        data "tfe_outputs" "implied" { workspace = "network-prod" }
        data "tfe_outputs" "elsewhere" {
          organization = "other"
          workspace    = "network-prod"
        }
        data "terraform_remote_state" "own_host" {
          backend = "remote"
          config  = { hostname = "localterraform.com", organization = "acme", workspaces = { name = "network-prod" } }
        }
        data "tfe_outputs" "uncopied" { workspace = "DNS" }
        data "tfe_outputs" "excluded" { workspace = "network-prod" }`,
      'check/variables.tf': 'variable "layer" { default = "network" }',
    })
    const module = await readModule(project.path('user'), { tool: 'terraform' })
    const at = (name: string) => ({
      type: 'cloud',
      settings: { hostname: 'tfe.example', organization: 'acme', workspaces: { name } },
      workspace: 'default',
    })
    const unit: any = {
      name: 'user',
      dir: module.dir,
      env: {},
      base: at('app'),
      tree: [{ path: [], module }],
    }
    const copies = new Map([['https://tfe.example/app/acme/workspaces/network-prod', at('network-prod')]])
    const [policy, namespace] = [
      { mode: 'auto' as const, exclude: ['excluded'], copies },
      { id: 'pr-1', prefix: 'mayfly' },
    ]
    const blocks = Object.assign({}, ...Object.values(readerOverride(module, SETTINGS_FROM_FILE)!.data))
    const output = { all: { value: blocks } }
    writeFileSync(join(project.path('check'), 'main.tf.json'), overrideFile({ output }).text)
    project.write({
      'check/.mayfly-readers.json': JSON.stringify(readerSettings(unit, policy, { ...namespace, alias: '' })),
    })
    await project.applyBase({ cwd: 'check' })

    const { own_host: ownHost, ...all } = JSON.parse(project.read('check/terraform.tfstate')).outputs.all
      .value
    const copy = { workspace: expect.stringMatching(/^mayfly-network-prod-\w{12}-pr-1$/) }
    const shared = { workspace: 'network-prod' }
    expect(all).toEqual({
      computed: copy,
      implied: copy,
      elsewhere: shared,
      uncopied: { workspace: 'DNS' },
      excluded: shared,
    })
    const guard = (values: any, type: any = 'tfe_outputs') =>
      checkReaders([{ address: `data.${type}.x`, type, values }], unit, policy, namespace)
    expect(guard({ ...all.computed, organization: 'Acme' })).toMatchObject([{ source: 'copy' }])
    expect(guard({ ...shared, organization: 'other' })).toMatchObject([{ source: 'shared' }])
    expect(guard({ ...ownHost, backend: 'remote' }, 'terraform_remote_state')).toMatchObject([
      { source: 'copy' },
    ])
    expect(() => guard({ ...shared, organization: null })).toThrow("and not this environment's copy")
  })
})

describeWith(['terraform', 'terragrunt'], 'Terragrunt on HCP Terraform', () => {
  test('reading shared dependencies neither tags a workspace nor creates one', async () => {
    const hcp = await startHcp()
    const bases = ['up', 'user'].map((name) => addBase(hcp, name, { ...LOCAL, tags: { app: '' } }))
    const before = JSON.stringify(bases)
    const files = {
      'up/terragrunt.hcl': '',
      'up/main.tf': hcp.block('cloud', 'tags = ["app", "new"]') + APP,
      'never/terragrunt.hcl': '',
      'never/main.tf': hcp.block('cloud', 'name = "never"') + APP,
      'user/terragrunt.hcl': `dependency "up" { config_path = "../up" }
        dependency "never" {
          config_path  = "../never"
          mock_outputs = { name = "mock" }
        }
        inputs = { greeting = "\${dependency.up.outputs.name} \${dependency.never.outputs.name}" }`,
      'user/main.tf': hcp.block('cloud', 'name = "user"') + APP,
    }
    const { run } = checkout(hcp, files, { tools: ['terraform', 'terragrunt'] })
    const applied = await run('apply', { 'working-directory': 'user', workspace: 'up' })
    expectStatus(applied, 'applied')
    expect(applied.outputs.greeting).toBe('production mock')
    expect(JSON.stringify(bases)).toBe(before)
    expect(hcp.names()).not.toContain('never')
  })

  test("a destroy does not create its upstream's deleted workspace again", async () => {
    const hcp = await startHcp()
    const bases = ['up', 'user'].map((name) => addBase(hcp, name, LOCAL))
    const files = {
      'up/terragrunt.hcl': 'terraform_binary = "terraform"\n',
      'up/main.tf': hcp.block('cloud', 'name = "up"') + APP,
      'user/terragrunt.hcl':
        'dependency "up" {\n config_path = "../up"\n}\ninputs = { greeting = dependency.up.outputs.name }\n',
      'user/main.tf': hcp.block('cloud', 'name = "user"') + APP,
    }
    const { run } = checkout(hcp, files, { tools: ['terraform', 'terragrunt'] })
    expectStatus(await run('apply', { 'working-directory': 'up' }), 'applied')
    const applied = await run('apply', { 'working-directory': 'user' })
    expectStatus(applied, 'applied')
    expect(applied.outputs.greeting).toBe('pr-1')

    expectStatus(await run('destroy', { 'working-directory': 'up' }), 'destroyed')
    expectStatus(await run('destroy', { 'working-directory': 'user' }), 'destroyed')
    expect(hcp.names()).toEqual(['up', 'user'])
    expect(hcp.requests.filter((line) => bases.some(({ id }) => line.includes(id)))).toEqual([])
  })
})
