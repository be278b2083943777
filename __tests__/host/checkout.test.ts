import { execFileSync } from 'node:child_process'
import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '@jest/globals'
import { parseRemote, readCheckout } from '../../src/host/checkout.js'
import { tempFolder } from '../support/cleanup.js'
import { baseEnv } from '../support/environment.js'

test.each([
  'https://github.com/Acme/Shop',
  'https://x-access-token:p@ss@GitHub.com/acme/shop.git/',
  'ssh://git@github.com:22/acme/shop.git',
  'git@github.com:acme/shop.git',
  'github.com:/acme/shop',
])('%s is acme/shop on github.com', (address) => {
  expect(parseRemote(address)).toEqual({ host: 'github.com', repository: 'acme/shop' })
})

test.each(['/srv/shop.git', '../shop', 'C:\\repos\\shop', 'file:///srv/shop.git', ''])(
  '"%s" is no remote',
  (path) => {
    expect(parseRemote(path)).toBeUndefined()
  },
)

test('the repository is the variable, else origin, else the first remote, else local', async () => {
  const root = tempFolder()
  const env = baseEnv(tempFolder())
  const inner = join(root, 'infra')
  mkdirSync(inner)
  const git = (...args: string[]) => execFileSync('git', args, { cwd: root, env, stdio: 'pipe' })
  const read = async (more = {}) => {
    const { context, onGitHub } = await readCheckout({ ...env, ...more }, inner, () => {})
    return [context.repository, onGitHub, context.workspace]
  }
  expect(await read()).toEqual(['local', false, inner])
  git('init')
  git('remote', 'add', 'mirror', 'git@gitlab.example:group/team/shop.git')
  expect(await read()).toEqual(['group/team/shop', false, root])
  git('remote', 'add', 'origin', 'git@github.com:acme/shop.git')
  expect(await read()).toEqual(['acme/shop', true, root])
  expect(await read({ GITHUB_REPOSITORY: 'Acme/Other' })).toEqual(['acme/other', true, root])
})
