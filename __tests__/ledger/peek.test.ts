import { FileJournal } from '../../src/journal/journal.js'
import { completed } from '../../src/isolation/addresses.js'
import { baseTarget, isolatedTarget, type Target } from '../../src/isolation/target.js'
import { Store } from '../../src/ledger/store.js'
import type { JsonObject } from '../../src/model/json.js'
import { Redactor } from '../../src/report/redaction.js'
import { describeWith, Project, toolPath, toolVersion } from '../support/index.js'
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
      const before = await server.dump()

      const { dir, env } = project
      const secrets = new Redactor()
      const quiet = () => undefined
      const log = { info: quiet, debug: quiet, warn: quiet, startGroup: quiet, endGroup: quiet }
      const journal = FileJournal.create(project.root)
      const tool = {
        name: 'terraform' as const,
        version: toolVersion('terraform'),
        path: toolPath('terraform'),
      }
      const address = (name: string) =>
        completed(
          { type: row.type, settings: server.settings(name) as JsonObject, workspace: 'default' },
          project,
        )
      const base = address('app')
      const runtime = { log, secrets, journal, env, signal: new AbortController().signal }
      const store = new Store(runtime, { base, dir, env, tool: () => Promise.resolve(tool) }, 'mayfly')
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
      expect(await peek(baseTarget(address('missing')))).toMatch(refusal || missing)
      expect(secrets.redact('password-of-one password-of-production')).not.toContain('***')
      expect(await server.dump()).toEqual(before)
      await server.stop()
    })
  })
}
