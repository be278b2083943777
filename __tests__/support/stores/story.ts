import { afterAll, beforeAll, expect, test } from '@jest/globals'
import { runCli } from '../cli.js'
import { hclLines } from '../minio.js'
import { succeeded } from '../process.js'
import { Project } from '../project.js'
import { describeWith, type TestTool } from '../tools.js'
import type { Settings, StoreRow, TestStore } from './store.js'

type Kind = Pick<StoreRow, 'type' | 'block' | 'reader'>

export function terraformBlock({ type, block }: Kind, settings: Settings): string {
  return `terraform {\n${block?.(settings) ?? `  backend "${type}" {\n${hclLines(settings)}  }`}\n}\n`
}

/** A module with one resource, whose name tells the environment. */
export function network(kind: Kind, settings: Settings): string {
  return `${terraformBlock(kind, settings)}
variable "environment_id" { default = "production" }
resource "terraform_data" "network" { input = "network-\${var.environment_id}" }
output "name" { value = terraform_data.network.output }
output "workspace" { value = terraform.workspace }
`
}

/** What makes a module read the network's state, and say which network it saw. */
export function readsNetwork({ type, reader }: Kind, settings: Settings): string {
  const { backend, config } = reader?.(settings) ?? { backend: type, config: settings }
  return `
variable "environment_id" { default = "production" }
data "terraform_remote_state" "network" {
  backend = "${backend}"
  config = {\n${hclLines(config)}  }
}
resource "terraform_data" "app" { input = data.terraform_remote_state.network.outputs.name }
output "network" { value = terraform_data.app.output }
`
}

/** Runs `mayfly COMMAND --json` with these flags, and gives its outputs, or how it failed. */
export async function mayfly(project: Project, command: string, flags: Record<string, string> = {}) {
  const args = Object.entries(flags).map(([name, value]) => `--${name}=${value}`)
  const run = await runCli(project, [command, '--json', ...args])
  return { ...JSON.parse(run.stdout || '{}'), code: run.code, log: run.stderr } as Record<string, any>
}

export async function mustRun(...args: Parameters<typeof mayfly>) {
  const result = await mayfly(...args)
  if (result.code !== 0) throw new Error(`mayfly ${args[1]} failed:\n${result.log}`)
  return result
}

/** The life of two environments beside production. Each test goes on from the one before. */
export function tellStory(row: StoreRow, tool: TestTool = 'terraform') {
  describeWith([tool, ...row.tools], `on ${row.name}, with ${tool}`, () => {
    let store: TestStore
    let project: Project
    let production: Record<string, string>
    const run = (command: string, id: string, folder: string, flags = {}) =>
      mustRun(project, command, { 'environment-id': id, 'working-directory': folder, ...flags })
    const withoutMarkers = async () =>
      Object.fromEntries(Object.entries(await store.dump()).filter(([name]) => !row.markers?.test(name)))

    beforeAll(async () => {
      store = await row.start()
      const upstream = store.settings('network')
      const files = {
        'network/main.tf': network(row, upstream),
        'app/main.tf': terraformBlock(row, store.settings('app')) + readsNetwork(row, upstream),
      }
      const env = { ...store.env, MAYFLY_TOOL: tool.replace(/-.*/, '') }
      project = new Project(files, { tools: [tool], env })
      for (const cwd of ['network', 'app']) await project.applyBase({ cwd })
      production = await store.dump()
    })
    afterAll(() => store.stop())

    test("an environment's reader sees its own upstream, and else the shared one", async () => {
      const upstream = await run('apply', 'one', 'network')
      expect(upstream.outputs).toEqual({ name: 'network-one', workspace: row.workspaceIn?.('one') ?? 'one' })
      expect((await run('apply', 'one', 'app')).outputs).toEqual({ network: 'network-one' })
      expect((await run('apply', 'two', 'app', { ttl: '1s' })).outputs).toEqual({
        network: 'network-production',
      })
      expect(await store.dump()).toMatchObject(production)
    })

    test('remote-state none reads the shared state, and all refuses to do without a copy', async () => {
      const shared = await run('plan', 'one', 'app', { 'remote-state': 'none' })
      expect(shared['plan-markdown']).toContain('network-production')
      expect((await run('plan', 'one', 'app', { 'remote-state': 'all' })).changes).toBe(false)

      const before = Object.keys(await store.dump()).sort()
      const flags = { 'environment-id': 'two', 'working-directory': 'app', 'remote-state': 'all' }
      expect(await mayfly(project, 'plan', flags)).toMatchObject({
        code: 1,
        log: expect.stringMatching(/has no copy|Unable to find remote state/),
      })
      expect(Object.keys(await store.dump()).sort()).toEqual(before)
    })

    test('once one is destroyed, one swept and one only planned, the store is as it was', async () => {
      await run('plan', 'planned', 'network')
      const { environments } = await mustRun(project, 'list', { 'working-directory': 'app' })
      const listed = environments.map(({ id, component }: any) => `${id} ${component}`)
      const planned = row.keepsPlans ? ['planned network'] : []
      expect(listed.sort()).toEqual(['one app', 'one network', ...planned, 'two app'])
      if (row.keepsPlans) await run('destroy', 'planned', 'network')

      expect((await run('destroy', 'one', '*')).status).toBe('destroyed')
      await mustRun(project, 'sweep', { 'working-directory': 'app' })
      expect((await run('destroy', 'two', 'app')).status).toBe('absent')
      expect(await withoutMarkers()).toEqual(production)
    })

    test("after mayfly isolate, someone else's Terraform makes a copy and reads it", async () => {
      const checkout = project.copy()
      for (const cwd of ['network', 'app']) {
        await succeeded(runCli(checkout, ['isolate', 'by-hand', '--data'], { cwd }))
        await checkout.applyBase({ cwd, args: ['-var=environment_id=by-hand'] })
      }
      const { stdout } = await checkout.terraform(['output', '-json', 'network'], { cwd: 'app' })
      expect(JSON.parse(stdout)).toBe('network-by-hand')
      expect(await store.dump()).toMatchObject(production)
    })
  })
}
