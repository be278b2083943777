// Parts of each store's story that use the store directly, and so need no server or apply of their own.
import { expect, test } from '@jest/globals'
import type { Target } from '../../../src/backends/backend.js'
import { baseTarget, isolatedTarget } from '../../../src/isolation/target.js'
import { openStore } from '../open-store.js'
import type { Project } from '../project.js'
import type { StoreRow, TestStore } from './store.js'

type Story = () => { server: TestStore; project: Project }

function open(row: StoreRow, story: Story, name: string) {
  const { server, project } = story()
  return openStore(project, { type: row.type, settings: server.settings(name) })
}

/** For when production and the environment `one` have a state of `network`. */
export function testPeek(row: StoreRow, story: Story) {
  test("another environment's state is read without masking its secrets or changing the store", async () => {
    const { server, project } = story()
    const { store, base, tool, runtime } = open(row, story, 'network')
    // Where init writes, the search for a state may leave the ledger's empty marker.
    const isMarker = (name: string) => store.backend.initWrites && row.markers?.test(name)
    const dump = async () => Object.entries(await server.dump()).filter(([name]) => !isMarker(name))
    const before = await dump()
    const copy = (id: string) => isolatedTarget(base, { id, prefix: 'mayfly' }, { keepWorkspace: false })
    const peek = (target: Target) =>
      store
        .state(target, { tool, env: project.env }, 'plan-failed')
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
    expect(await peek(baseTarget(open(row, story, 'missing').base))).toMatch(refusal || missing)
    expect(runtime.secrets.redact('password-of-one password-of-production')).not.toContain('***')
    expect(await dump()).toEqual(before)
  })
}

/** For when the store has no record and no snapshot. */
export function testVersions(row: StoreRow, story: Story) {
  test('the version that a write returns serves for the next write, unless someone else has written since', async () => {
    const { store } = open(row, story, 'app')
    const entries = store.snapshots

    await entries.put('key', 'created', undefined)
    const first = await entries.put('key', 'first', await entries.get('key'))
    const second = await entries.put('key', 'second', first)
    const read = await entries.get('key')
    expect(read?.text).toBe('second')
    expect(await entries.put('key', 'theirs', read)).toBeDefined()
    expect(await entries.put('key', 'late', second)).toBeUndefined()

    expect(await entries.list()).toEqual(['key'])
    expect(await store.ledger['entries'].list()).toEqual([])
    await entries.delete('key')
    expect(await entries.list()).toEqual([])
  })
}
