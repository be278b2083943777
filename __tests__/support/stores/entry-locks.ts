// An entry of the ledger, and a real Terraform that holds its lock.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { expect, test } from '@jest/globals'
import { http, sibling } from '../../../src/backends/http.js'
import { backendOf } from '../../../src/backends/index.js'
import { forTerraform, type StateAddress } from '../../../src/core/address.js'
import { atEnd, Project, type TestTool, toolPath, until } from '../index.js'
import { openStore } from '../open-store.js'
import type { StoreRow, TestStore } from './store.js'
import { terraformBlock } from './story.js'

export const NAME = 'pr-7-entry'
export const LIMITS = { lease: 3000, notice: 0 }

/** A real Terraform that has locked an entry, or the http index, and waits at its prompt. */
async function holdLock(project: Project, base: StateAddress, tool: TestTool, name?: string) {
  const entries = { ...base, settings: backendOf(base).collection(base, 'mayfly', 'ledger') }
  const isHttp = base.type === 'http'
  const settings = isHttp && name ? sibling(entries, `${http.path(entries)}-${name}`) : entries.settings
  const holder = project.copy()
  const block = terraformBlock(base, forTerraform(settings))
  const type = tool === 'terraform-0.12.31' ? 'null_resource' : 'terraform_data'
  holder.write({ 'main.tf': `${block}resource "${type}" "never" {}\n` })
  await holder.terraform(['init', '-input=false'])
  const env = { ...holder.env, ...(!isHttp && { TF_WORKSPACE: name }) }
  const child = spawn(toolPath(tool), ['apply', '-no-color'], { cwd: holder.dir, env, detached: true })
  let output = ''
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => (output += chunk))
  const ended = once(child, 'exit')
  const kill = async () => {
    if (child.exitCode === null && child.signalCode === null) process.kill(-child.pid!, 'SIGKILL')
    await ended
  }
  atEnd(kill)
  await until(() => output.includes('Enter a value') || child.exitCode !== null)
  expect(output).toContain('Enter a value')
  return { kill }
}

export async function withEntry(type: string, server: TestStore, tool: TestTool, limits = LIMITS) {
  const project = new Project({}, { env: server.env, tools: [tool] })
  // Terraform 0.12 takes no login from the environment.
  const { TF_HTTP_USERNAME: username, TF_HTTP_PASSWORD: password } = server.env
  const settings = { ...server.settings('app'), ...(tool === 'terraform-0.12.31' && { username, password }) }
  const opened = openStore(project, { type, settings }, { tool, limits })
  // The ledger's entries are private, and these tests need no record in them.
  const entries = opened.store.ledger['entries']
  await entries.overwrite(NAME, 'first')
  const write = async (text: string) => (await entries.put(NAME, text, await entries.get(NAME))) !== undefined
  const hold = (name?: string) => holdLock(project, opened.base, tool, name)
  return { ...opened, entries, write, hold }
}

export function testDeadLock(row: StoreRow, server: () => TestStore) {
  // The local store has locks of its own, and oss has none here. For pg and http, see ledger/entry-locks.test.ts.
  if (['local', 'oss', 'pg', 'http'].includes(row.name)) return

  test("a dead run's lock on an entry is released by the next write", async () => {
    const limits = { ...LIMITS, lease: 8000 }
    const { entries, write, hold, said } = await withEntry(row.type, server(), 'terraform', limits)
    await (await hold(NAME)).kill()
    expect(await write('second')).toBe(true)
    expect((await entries.get(NAME))?.text).toBe('second')
    // Consul may end the session by itself first.
    if (row.name !== 'consul')
      expect(said).toContainEqual(expect.stringMatching(`^Released the lock .*${NAME}`))
    await entries.delete(NAME)
  })
}
