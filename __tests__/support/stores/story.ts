import { afterAll, beforeAll, expect, test } from '@jest/globals'
import { runCli } from '../cli.js'
import { hclLines } from '../minio.js'
import { succeeded } from '../process.js'
import { Project } from '../project.js'
import { describeWith } from '../tools.js'
import { testPeek, testVersions } from './in-process.js'
import { STORES } from './index.js'
import type { Settings, StoreRow, TestStore } from './store.js'

type Kind = Pick<StoreRow, 'type' | 'block' | 'reader'>
/** Adds a test that needs a story's server, and nothing that the story has done. */
type StoreTest = (row: StoreRow, server: () => TestStore) => void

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

/** With `crash`, Terraform is killed while it holds the state's lock. */
const CRASH = `
variable "crash" { default = 0 }
resource "terraform_data" "crash" {
  count = var.crash
  provisioner "local-exec" { command = "kill -9 $PPID" }
}
`

const PASSWORD = `
output "password" {
  value     = "password-of-\${var.environment_id}"
  sensitive = true
}
`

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

/** The life of an environment beside production and a copy made by hand. Each test goes on from the one before. */
export function tellStory(row: StoreRow, ...onSameServer: StoreTest[]) {
  describeWith(['terraform', ...row.tools], `on ${row.name}`, () => {
    let store: TestStore
    let project: Project
    let production: Record<string, string>
    let madeByHand: Record<string, string>
    const flagsOf = (id: string, folder: string) => ({ 'environment-id': id, 'working-directory': folder })
    const run = (command: string, id: string, folder: string, flags = {}) =>
      mustRun(project, command, { ...flagsOf(id, folder), ...flags })
    const withoutMarkers = async () =>
      Object.entries(await store.dump()).filter(([name]) => !row.markers?.test(name))
    const names = async () => Object.keys(await store.dump()).sort()
    const soFar = () => ({ server: store, project })
    const brief = { ttl: '1s' }

    beforeAll(async () => {
      store = await row.start()
      const upstream = store.settings('network')
      const files = {
        'network/main.tf': network(row, upstream),
        'network/crash.tf': CRASH,
        'network/password.tf': PASSWORD,
        'app/main.tf': terraformBlock(row, store.settings('app')) + readsNetwork(row, upstream),
      }
      project = new Project(files, { env: store.env })
      await project.applyBase({ cwd: 'network' })
      production = await store.dump()
    })
    afterAll(() => store.stop())

    test("an environment's reader sees its own upstream", async () => {
      const crash = '! terraform apply -auto-approve -var environment_id=one -var crash=1'
      const upstream = await run(
        'apply',
        'one',
        'network',
        (row.leavesNoLock ?? store.leaveLocks) ? {} : { 'after-apply': crash },
      )
      store.leaveLocks?.()
      expect(upstream.outputs).toEqual({ name: 'network-one', workspace: row.workspaceIn?.('one') ?? 'one' })
      expect((await run('apply', 'one', 'app', brief)).outputs).toEqual({ network: 'network-one' })
      expect(await store.dump()).toMatchObject(production)
    })

    // The destroy at the end shows that the lock is really gone.
    if (!row.leavesNoLock)
      test('unlock releases the lock that a killed Terraform has left', async () => {
        const { log } = await run('unlock', 'one', 'network')
        expect(log).toMatch(/Released the lock .* of network/)
        expect(await store.dump()).toMatchObject(production)
      })

    if (STORES.includes(row)) testPeek(row, soFar)

    test("another environment's reader sees the shared upstream, which remote-state all refuses", async () => {
      const before = await names()
      const flags = { ...flagsOf('two', 'app'), 'remote-state': 'all' }
      expect(await mayfly(project, 'plan', flags)).toMatchObject({
        code: 1,
        log: expect.stringMatching(/has no copy|Unable to find remote state/),
      })
      expect(await names()).toEqual(before)

      const shared = await run('plan', 'two', 'app', brief)
      expect(shared).toMatchObject({
        'to-add': 1,
        'plan-markdown': expect.stringContaining('network-production'),
      })
    })

    test("after mayfly isolate, someone else's Terraform makes a copy and reads it", async () => {
      const [checkout, before] = [project.copy(), await names()]
      await succeeded(runCli(checkout, ['isolate', 'by-hand', '--data', '--working-directory=*']))
      for (const cwd of ['network', 'app'])
        await checkout.applyBase({ cwd, args: ['-var=environment_id=by-hand'] })
      const { stdout } = await checkout.terraform(['output', '-json', 'network'], { cwd: 'app' })
      expect(JSON.parse(stdout)).toBe('network-by-hand')
      expect(await store.dump()).toMatchObject(production)
      madeByHand = Object.fromEntries((await withoutMarkers()).filter(([name]) => !before.includes(name)))
    })

    test('after a sweep and a destroy, the store holds only production and the copy made by hand', async () => {
      const { environments } = await mustRun(project, 'sweep', { 'working-directory': 'app' })
      expect(environments.map(({ id, component, status }: any) => `${id} ${component}: ${status}`)).toEqual([
        'one app: destroyed',
        'one network: ready',
        ...(row.keepsPlans ? ['two app: destroyed'] : []),
      ])
      expect((await run('destroy', 'one', 'network')).status).toBe('destroyed')
      expect((await run('destroy', 'one', 'app')).status).toBe('absent')
      expect(Object.fromEntries(await withoutMarkers())).toEqual({ ...production, ...madeByHand })
    })

    if (STORES.includes(row)) testVersions(row, soFar)
    for (const addTest of onSameServer) addTest(row, () => store)
  })
}
