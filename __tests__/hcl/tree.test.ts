import { expect, test } from '@jest/globals'
import { execFileSync } from 'node:child_process'
import { join, relative, sep } from 'node:path'
import { pathToFileURL } from 'node:url'
import { readModule } from '../../src/hcl/module.js'
import { readTree } from '../../src/hcl/tree.js'
import { describeWith } from '../support/tools.js'
import { folder, run } from './fixtures.js'

const call = (name: string, source: string) => `module "${name}" { source = ${JSON.stringify(source)} }\n`

async function treeOf(dir: string, manifest?: string) {
  const nodes = await readTree(await readModule(dir, { tool: 'terraform' }), { tool: 'terraform', manifest })
  return nodes.map(({ path, module, downloaded }) => [
    path.join('.'),
    relative(dir, module.dir).replaceAll(sep, '/'),
    downloaded,
  ])
}

test('before init, local calls are followed, past cycles and missing folders', async () => {
  const dir = folder({
    'root/main.tf':
      call('a', '../a') + call('far', 'acme/net/aws') + call('gone', './gone') + call('b', '../b'),
    'a/main.tf': call('b', '../b'),
    'b/main.tf': call('back', '../root'),
  })
  const expected = [
    ['', '', false],
    ['a', '../a', false],
    ['a.b', '../b', false],
    ['b', '../b', false],
  ]
  expect(await treeOf(join(dir, 'root'))).toEqual(expected)
  expect(await treeOf(join(dir, 'root'), join(dir, 'none', 'modules.json'))).toEqual(expected)
})

describeWith(['terraform'], 'after init', () => {
  test("downloaded modules are found too, and a linked folder stays the user's own", async () => {
    const repository = folder({ 'main.tf': call('inner', './inner'), 'inner/main.tf': '' })
    const git = (...args: string[]) =>
      execFileSync('git', ['-c', 'user.name=test', '-c', 'user.email=test@example.com', ...args], {
        cwd: repository,
        stdio: 'pipe',
      })
    git('init')
    git('add', '.')
    git('commit', '--no-gpg-sign', '-m', 'Add a module')
    const own = folder({ 'main.tf': '' })
    const dir = folder({
      'main.tf': call('git', `git::${pathToFileURL(repository).href}`) + call('own', own),
    })
    run('terraform', dir, 'init')
    expect(await treeOf(dir, join(dir, '.terraform', 'modules', 'modules.json'))).toEqual([
      ['', '', false],
      ['git', '.terraform/modules/git', true],
      ['git.inner', '.terraform/modules/git/inner', true],
      ['own', relative(dir, own).replaceAll(sep, '/'), false],
    ])
  })
})
