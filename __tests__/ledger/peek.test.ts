import { baseTarget, isolatedTarget } from '../../src/isolation/target.js'
import { type Target } from '../../src/backends/backend.js'
import { backendOf } from '../../src/backends/index.js'
import { describeWith, Project, startMinio } from '../support/index.js'
import { openStore } from '../support/open-store.js'
import { Relay } from '../support/relay.js'
import { STORES } from '../support/stores/index.js'
import { mustRun, terraformBlock } from '../support/stores/story.js'

const MODULE = `
variable "environment_id" { default = "production" }
output "password" {
  value     = "password-of-\${var.environment_id}"
  sensitive = true
}`

for (const row of STORES) {
  describeWith(['terraform', ...row.tools], `another environment's state on ${row.name}`, () => {
    test('is read without masking its secrets or changing the store', async () => {
      const server = await row.start()
      const main = terraformBlock(row, server.settings('app')) + MODULE
      const project = new Project({ 'main.tf': main }, { env: server.env })
      await project.applyBase()
      await mustRun(project, 'apply', { 'environment-id': 'one' })
      // Where init writes, the search for a state may leave the ledger's empty marker.
      const isMarker = (name: string) => backendOf(row).initWrites && row.markers?.test(name)
      const dump = async () => Object.entries(await server.dump()).filter(([name]) => !isMarker(name))
      const before = await dump()

      const { env } = project
      const open = (name: string) => openStore(project, { type: row.type, settings: server.settings(name) })
      const { store, base, tool, runtime } = open('app')
      const copy = (id: string) => isolatedTarget(base, { id, prefix: 'mayfly' }, { keepWorkspace: false })
      const peek = (target: Target) =>
        store
          .state(target, { tool, env }, 'plan-failed')
          .peek()
          .then(
            (state) => state?.outputs.password?.value ?? 'none',
            (error: Error) => error.message,
          )

      expect(await peek(copy('one'))).toBe('password-of-one')
      expect(await peek(copy('two'))).toBe('none')
      const refusal = store.backend.initWrites && /did not read/
      expect(await peek(baseTarget(base))).toMatch(refusal || /^password-of-production$/)
      const missing = row.type === 'pg' ? /does not exist/ : /^none$/
      expect(await peek(baseTarget(open('missing').base))).toMatch(refusal || missing)
      expect(runtime.secrets.redact('password-of-one password-of-production')).not.toContain('***')
      expect(await dump()).toEqual(before)
      await server.stop()
    })
  })
}

describeWith(['terraform', 'minio'], "another environment's state on s3", () => {
  test('is read again if its owner makes it shorter while it is being read', async () => {
    const minio = await startMinio()
    const [bucket, relay] = [await minio.bucket(), await new Relay(minio.url).start()]
    const outputs = { name: { value: 'production', type: 'string' } }
    const text = JSON.stringify({ version: 4, serial: 1, lineage: 'a', outputs })
    await bucket.put('prod.tfstate', text + ' '.repeat(100))
    const project = new Project({}, { env: minio.env })
    const settings = { ...bucket.settings('prod.tfstate'), endpoints: { s3: relay.url } }
    const { store, base, tool } = openStore(project, { type: 's3', settings })

    const download = relay.hold((line) => /^GET .*prod\.tfstate$/.test(line))
    const peeking = store.state(baseTarget(base), { tool, env: project.env }, 'plan-failed').peek()
    await download.reached()
    await bucket.put('prod.tfstate', text)
    download.release()
    expect((await peeking)?.outputs.name?.value).toBe('production')
  })
})
