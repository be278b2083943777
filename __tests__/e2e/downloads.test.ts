// The inputs that choose and check a download, from the action's inputs to the program that runs.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import {
  atEnd,
  describeWith,
  Project,
  runAction,
  tempFolder,
  toolPath,
  toolVersion,
} from '../support/index.js'
import { startMirror } from '../support/mirror.js'

/** A release that is quick to download: it notes that it ran, and hands over to the real program. */
async function mirrorWith(name: 'terraform' | 'terragrunt', version: string) {
  const mirror = await startMirror()
  atEnd(() => mirror.stop())
  const notes = join(tempFolder('notes'), 'ran')
  const program = `#!/bin/sh\necho "$*" >> ${notes}\nexec ${toolPath(name)} "$@"\n`
  const release = await mirror.publish(name, version, Buffer.from(program))
  return { mirror, release, ran: () => readFileSync(notes, 'utf8') }
}

const MAIN = 'output "name" { value = terraform.workspace }\n'

describeWith(['terraform'], 'checksum', () => {
  test("vouches for an archive that the vendor's key does not, and for no other", async () => {
    const version = toolVersion('terraform')
    const { mirror, release, ran } = await mirrorWith('terraform', version)
    const project = new Project({ 'main.tf': MAIN }, { tools: [] })
    const inputs = {
      command: 'apply',
      'environment-id': 'demo',
      'terraform-version': version,
      mirror: mirror.url,
    }

    for (const checksum of ['', '0'.repeat(64)]) {
      const refused = await runAction(project, { ...inputs, checksum })
      expect(refused.outputs['failure-reason']).toBe('install-failed')
      expect(refused.errors.join()).toContain(checksum ? release.checksum : 'sign')
    }
    expect(ran).toThrow('ENOENT')

    const { outputs } = await runAction(project, { ...inputs, checksum: release.checksum.toUpperCase() })
    expect(outputs).toMatchObject({ status: 'applied', name: 'demo', 'terraform-version': version })
    expect(ran()).toMatch(/^apply /m)
  })
})

describeWith(['terraform', 'terragrunt'], 'terragrunt-version', () => {
  test('is installed and run, over a version file and the one on PATH', async () => {
    const { mirror, release, ran } = await mirrorWith('terragrunt', '1.0.99')
    const state = JSON.stringify(join(tempFolder('states'), 'app.tfstate'))
    const project = new Project(
      {
        '.terragrunt-version': toolVersion('terragrunt'),
        'main.tf': MAIN,
        'terragrunt.hcl': `remote_state {
          backend  = "local"
          generate = { path = "backend.tf", if_exists = "overwrite" }
          config   = { path = ${state} }
        }`,
      },
      { tools: ['terraform', 'terragrunt'], preinstalled: false },
    )
    const inputs = { command: 'apply', 'environment-id': 'demo', mirror: mirror.url }
    const applied = await runAction(project, { ...inputs, 'terragrunt-version': 'v1.0.99' })
    expect(applied.outputs).toMatchObject({ status: 'applied', name: 'demo' })
    expect(applied.log).toMatch(/Terragrunt 1\.0\.99 .*terragrunt-version/)
    expect(mirror.requests).toContain(release.archive)
    expect(ran()).toMatch(/\bapply\b/)
  })
})
