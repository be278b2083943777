import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { cpSync } from 'node:fs'
import { expect, test } from '@jest/globals'
import { ROOT } from '../../scripts/root.js'
import { builtCopy } from '../support/built.js'
import { closedUrl, describeWith, laptopEnv, Project, succeeded } from '../support/index.js'

const MODULE = 'resource "terraform_data" "site" { input = terraform.workspace }\n'
const OUTPUT = 'output "name" { value = terraform_data.site.output }\n'

/** A clone of this repository, as far as npm looks at it. */
async function clone() {
  const source = new Project({}, { tools: [], git: true })
  cpSync(builtCopy(), source.dir, { recursive: true })
  for (const name of ['package-lock.json', '.npmrc', '.gitignore', '.gitattributes']) {
    cpSync(join(ROOT, name), source.path(name))
  }
  source.commit()
  return source
}

/** Through a shell, which on Windows is what finds a program's launcher. npm has no registry and no cache. */
async function shell(project: Project, script: string, ...args: string[]) {
  const npm = {
    npm_config_registry: await closedUrl(),
    npm_config_offline: 'true',
    npm_config_update_notifier: 'false',
  }
  const env = { ...(await laptopEnv(project)), ...npm }
  return (await succeeded(project.start('bash', ['-c', script, 'bash', ...args], { env }).done)).stdout
}

async function installAndApply(from: string) {
  const user = new Project({ 'main.tf': MODULE + OUTPUT })
  const prefix = join(user.root, 'global')
  await shell(user, 'npm install --global --prefix "$1" "$2"', prefix, from)
  // The bundle has all that it needs, and must not run a package that happens to lie above it.
  user.write({ '../node_modules/picomatch/index.js': 'process.exit(7)' })
  const mayfly = join(prefix, process.platform === 'win32' ? '.' : 'bin', 'mayfly')
  return JSON.parse(await shell(user, '"$1" apply --environment-id demo --json', mayfly))
}

describeWith(['terraform'], 'the command line, installed outside the checkout', () => {
  test('applies when it comes from npm pack', async () => {
    const source = await clone()
    const archive = (await shell(source, 'npm pack --silent')).trim()
    expect(await installAndApply(source.path(archive))).toMatchObject({ status: 'applied', name: 'demo' })
  })

  test('applies when it comes from a git URL, with nothing to build or download', async () => {
    const url = `git+${pathToFileURL((await clone()).dir).href}`
    expect(await installAndApply(url)).toMatchObject({ status: 'applied', name: 'demo' })
  })
})
