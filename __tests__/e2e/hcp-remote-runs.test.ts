import { readFileSync } from 'node:fs'
import { gunzipSync } from 'node:zlib'
import { startHcp, stateOf } from '../support/hcp/index.js'
import {
  addBase,
  APP,
  checkout,
  copiesIn,
  expectStatus,
  remoteApp,
  resourcesIn,
  variable,
} from '../support/hcp/projects.js'
import { describeWith, Job, until } from '../support/index.js'

// Terraform sleeps for most of a remote run, so these run side by side.
describeWith(['terraform', 'opentofu'], 'HCP Terraform with remote runs', () => {
  test.concurrent.each([
    ['remote', 'terraform'],
    ['cloud', 'terraform'],
    ['cloud', 'opentofu'],
  ] as const)(
    '%s with %s: an environment is applied with our variables, and destroyed from its snapshot',
    async (type, tool) => {
      const hcp = await startHcp()
      const variables = [
        variable('greeting', 'hello, production'),
        variable('size', 'large'),
        variable('AWS_SECRET_ACCESS_KEY', 'x', 'env'),
      ]
      const base = addBase(hcp, 'app-prod', {
        project: 'Shop',
        workingDirectory: 'infra/app',
        executionMode: 'agent',
        agentPool: 'apool-1',
        variables,
      })
      hcp.org.addVariableSet({ name: 'previews', project: 'Shop', variables: [variable('region', 'north')] })
      const before = JSON.stringify(base)
      const { project, run } = checkout(
        hcp,
        {
          'infra/app/main.tf': `${hcp.block(type, type === 'remote' ? 'prefix = "app-"' : 'name = "app-prod"')}${APP}
          output "workspace" { value = terraform.workspace }
          variable "size" { default = "small" }
          variable "region" {}
          variable "team" {}
          variable "password" {
            default   = ""
            sensitive = true
          }
          module "shared" { source = "../shared" }
          resource "terraform_data" "echo" { input = nonsensitive(var.password) }
          output "given" { value = "\${var.size} \${var.region} \${var.team} \${length(terraform_data.echo.output)}" }`,
          'infra/shared/main.tf': 'resource "terraform_data" "shared" {}',
        },
        { tools: [tool], env: { TF_WORKSPACE: type === 'remote' ? 'prod' : undefined } },
      )
      const [inputs, checkedOut] = [{ 'working-directory': 'infra/app', tool }, project.files()]
      const env = { TF_VAR_team: 'web', TF_VAR_environment_id: 'production' }
      const given = {
        variables: 'greeting: "hi ${x}"\npassword: correct-horse',
        parallelism: 2,
        'snapshot-key': 'k'.repeat(32),
      }

      const applied = await run('apply', { ...inputs, ...given }, env)
      expectStatus(applied, 'applied')
      expect(applied.outputs).toMatchObject({
        name: 'pr-1',
        greeting: 'hi ${x}',
        given: 'small north web 13',
        'to-add': '3',
      })
      const [copy] = copiesIn(hcp)
      expect(copy).toMatchObject({
        project: 'Shop',
        executionMode: 'agent',
        agentPool: 'apool-1',
        variables: [],
      })
      expect(applied.outputs.workspace).toBe(copy!.name)
      expect(applied.warnings.join()).toContain(`gives the whole name, "${copy!.name}"`)
      expect(applied.summary).toContain(`/app/acme/${copy!.name}/runs/${hcp.org.runs.at(-1)!.id}`)
      expect(hcp.org.runs.map(({ configuration }) => configuration.speculative)).toEqual(
        type === 'remote' ? [true, false] : [false],
      )
      expect(applied.warnings.join()).toMatch(
        /lack these variables of app-prod, .*: AWS_SECRET_ACCESS_KEY \(environment\), size\./,
      )
      expect(applied.log + applied.summary).not.toMatch(/correct-horse|hello, production/)
      expect(project.files()).toEqual(checkedOut)

      project.remove('infra/shared')
      expectStatus(await run('destroy', { ...inputs, 'snapshot-key': given['snapshot-key'] }), 'destroyed')
      expect(JSON.stringify(hcp.org.workspaces)).toBe(`[${before}]`)
    },
  )

  test.concurrent(
    'a plan keeps its run for the link, expected-plan applies just that plan, and no snapshot has the variables',
    async () => {
      const { hcp, project, run } = await remoteApp('cloud', APP, {
        '.terraformignore': '*.tfvars\n!*_mayfly*\n',
      })
      project.env.TF_VAR_greeting = 'from-the-environment'
      const planned = await run('plan')
      expect(planned.outputs).toMatchObject({ status: 'planned', changes: 'true', 'to-add': '1' })
      expect(
        JSON.parse(readFileSync(planned.outputs['plan-json-file']!, 'utf8')).resource_changes,
      ).toHaveLength(1)
      expect(hcp.org.runs).toMatchObject([{ status: 'discarded', workspace: copiesIn(hcp)[0] }])

      const expected = { 'expected-plan': planned.outputs['plan-fingerprint'] }
      expect((await run('apply', expected, { TF_VAR_greeting: 'other' })).outputs['failure-reason']).toBe(
        'plan-changed',
      )
      const applied = await run('apply', expected)
      expectStatus(applied, 'applied')

      // The variables get past a .terraformignore that lets them.
      expect(applied.outputs.greeting).toBe('from-the-environment')
      expect(hcp.org.runs.at(-1)!.files).toContain('zzz_mayfly.auto.tfvars')
      const { value } = stateOf(hcp.org.workspaces.find(({ name }) => name.startsWith('mayfly_snapshots_')))
        .outputs.mayfly
      const snapshot = gunzipSync(Buffer.from(/H4sI[\w+/=]+/.exec(value)![0], 'base64')).toString()
      expect(snapshot).toContain('main.tf')
      expect(snapshot).not.toMatch(/auto\.tfvars|from-the-environment/)

      expect((await run('apply')).outputs).toMatchObject({
        changes: 'false',
        name: 'pr-1',
        'environment-ready': 'true',
      })
    },
  )

  test.concurrent("with hcp-project, a token with no right to production's state is enough", async () => {
    const { hcp, base, run } = await remoteApp('cloud')
    base.variables = [variable('greeting', 'hello, production')]
    hcp.org.project('Previews')
    hcp.org.addVariableSet({ name: 'live', project: base.project, variables: [variable('greeting', 'live')] })
    hcp.org.team = { maintains: ['Previews'], readsRunsOf: ['app'] }
    const before = JSON.stringify(base)

    const refused = await run('apply')
    expect(refused.errors.join()).toMatch(/404.* set hcp-project/)
    const applied = await run('apply', { 'hcp-project': 'Previews' })
    expectStatus(applied, 'applied')
    expect(applied.outputs.greeting).toBe('none')
    expect(hcp.org.workspaces.slice(1).map(({ project }) => project)).toEqual(Array(3).fill('Previews'))
    expectStatus(await run('destroy', { 'hcp-project': 'Previews' }), 'destroyed')
    expect(JSON.stringify(hcp.org.workspaces)).toBe(`[${before}]`)
  })

  test.concurrent('remote refuses expected-plan, and a destroy removes what was only planned', async () => {
    const { hcp, run } = await remoteApp('remote')
    const refused = await run('apply', { 'expected-plan': 'a'.repeat(64) })
    expect(refused.errors.join()).toContain('cannot save a plan')
    expect(resourcesIn(hcp)).toEqual([])
    expect((await run('destroy')).code).toBe(0)
    expect(hcp.names()).toEqual(['app'])
  })

  test.concurrent(
    "a reader in a remote run gets the environment's upstream, across both kinds of block",
    async () => {
      const hcp = await startHcp()
      const network = addBase(hcp, 'network')
      addBase(hcp, 'dns', { globalRemoteState: true })
      const { run } = checkout(hcp, {
        'network/main.tf': hcp.block('remote', 'name = "network"') + APP,
        'app/main.tf': `${hcp.block('cloud', 'name = "app"')}${hcp.reader('dns', 'dns')}
        module "reads" { source = "./reads" }
        output "read" { value = "\${module.reads.name} \${data.terraform_remote_state.dns.outputs.name}" }`,
        'app/reads/main.tf': `${hcp.reader('network', 'network')}
        output "name" { value = data.terraform_remote_state.network.outputs.name }`,
      })
      const stack = {
        'working-directory': 'app\nnetwork',
        'remote-state': 'all',
        'remote-state-exclude': 'dns',
      }
      const applied = await run('apply', stack)
      expectStatus(applied, 'applied')
      expect(JSON.parse(applied.outputs.results!).app.outputs).toEqual({ read: 'pr-1 production' })
      expect(network.consumers).toEqual([])
      expectStatus(await run('destroy', stack), 'destroyed')
      expect(hcp.names()).toEqual(['dns', 'network'])
    },
  )

  test.concurrent(
    'on the base, our values beat those of the workspace, and counts need no JSON',
    async () => {
      const { hcp, base, run } = await remoteApp('cloud')
      base.variables = [variable('greeting', 'stored')]
      hcp.org.servesPlanJson = false
      const applied = await run('apply', {
        isolate: false,
        'environment-id': '',
        variables: 'greeting: given',
      })
      expect(applied.outputs).toMatchObject({
        status: 'applied',
        name: 'production',
        greeting: 'given',
        'to-add': '1',
      })
      expect([hcp.names(), base.terraformVersion]).toEqual([['app'], 'latest'])
    },
  )

  test.concurrent.each(['remote', 'cloud'] as const)(
    "%s: a failure has Terraform's message and the run's link",
    async (type) => {
      const failing =
        'resource "terraform_data" "bad" {\n  provisioner "local-exec" { command = "echo no luck; exit 3" }\n}\n'
      const { hcp, project, run } = await remoteApp(type, failing)
      const failed = await run('apply')
      expect(failed.outputs).toMatchObject({
        'failure-reason': 'provisioner-failed',
        tainted: '["terraform_data.bad"]',
      })
      expect(failed.summary).toMatch(new RegExp(`exit status 3[^]*${hcp.org.runs.at(-1)!.id}`))

      project.write({ 'typo.tf': '\noutput "x" { value = var.missing }' })
      const broken = await run('plan')
      expect(broken.outputs['failure-reason']).toBe('plan-failed')
      expect(broken.annotations).toContainEqual(expect.objectContaining({ level: 'error', file: 'typo.tf' }))
    },
  )

  test.concurrent('a cancelled step ends its run, and the environment can be destroyed', async () => {
    const slow =
      'resource "terraform_data" "slow" {\n  provisioner "local-exec" { command = "echo asleep; exec sleep 120" }\n}\n'
    const { hcp, project, run } = await remoteApp('cloud', slow)
    const step = await new Job(project).start({ command: 'apply', 'environment-id': 'pr-1' })
    await until(() => hcp.org.runs[0]?.apply.log.includes('"output":"asleep"'))
    step.signal('SIGINT')
    expect((await step.done).outputs['failure-reason']).toBe('cancelled')
    expect([hcp.org.runs[0]!.status, resourcesIn(hcp)]).toEqual(['canceled', ['slow']])
    expectStatus(await run('destroy'), 'destroyed')
    expect(hcp.names()).toEqual(['app'])
  })
})

describeWith(
  ['terraform', 'terraform-1.5.7'],
  'remote runs from a Terraform that cannot save their plans',
  () => {
    test.concurrent('cloud applies and destroys after speculative plans', async () => {
      const hcp = await startHcp()
      addBase(hcp, 'app')
      const files = { 'main.tf': hcp.block('cloud', 'name = "app"') + APP }
      const { run } = checkout(hcp, files, { tools: ['terraform-1.5.7'] })
      expect((await run('apply')).outputs).toMatchObject({ status: 'applied', name: 'pr-1', 'to-add': '1' })
      expectStatus(await run('destroy'), 'destroyed')
      expect(hcp.org.runs.map(({ configuration }) => configuration.speculative)).toEqual([
        true,
        false,
        true,
        false,
      ])
      expect(hcp.names()).toEqual(['app'])
    })
  },
)
