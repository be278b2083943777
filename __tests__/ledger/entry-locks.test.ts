// On the other stores, a dead run's lock is tested in e2e/backends*.test.ts, where their servers run anyway.
import { Failure } from '../../src/core/failure.js'
import { startHcp } from '../support/hcp/index.js'
import { describeWith, Project, until } from '../support/index.js'
import { openStore } from '../support/open-store.js'
import { LIMITS, NAME, withEntry } from '../support/stores/entry-locks.js'
import { startGcs } from '../support/stores/gcs.js'
import { startHttp } from '../support/stores/http.js'
import { startPg } from '../support/stores/pg.js'

describeWith(
  ['terraform', 'terraform-1.5.7', 'terraform-0.12.31', 'opentofu', 'providers'],
  "a dead run's lock on http",
  () => {
    test.each([
      ['gitlab', 'terraform'],
      ['gitlab', 'terraform-0.12.31'],
      ['gitea', 'terraform-1.5.7'],
      ['gitea', 'opentofu'],
    ] as const)(
      'is released from an entry and from the index, by its own ID (%s, %s)',
      async (flavour, tool) => {
        const server = await startHttp(flavour)
        const { entries, hold, said } = await withEntry('http', server, tool)
        await (await hold(NAME)).kill()
        await (await hold()).kill()
        const ids = server.locks().map(({ ID }) => ID)
        expect(ids).toHaveLength(2)

        await entries.delete(NAME)
        expect(Object.keys(await server.dump())).toEqual(['mayfly-ledger'])
        expect([await entries.list(), server.locks()]).toEqual([[], []])
        const released = said.flatMap((line) => /^Released the lock (\S+)/.exec(line)?.[1] ?? [])
        expect(released.sort()).toEqual(ids.sort())
        expect(new Set(said.join().match(/[\da-f]{8}-[\da-f-]{27}/g))).toEqual(new Set(ids))
      },
    )
  },
)

describeWith(['terraform', 'postgresql'], 'a lock that does not say whose it is', () => {
  test('is waited for with no ID named, until it goes, the time is up or the run is cancelled', async () => {
    const { write, hold, said, runtime, cancel } = await withEntry('pg', await startPg(), 'terraform')
    const holder = await hold(NAME)
    runtime.storeLimits.lease = 500
    await expect(write('never')).rejects.toMatchObject({
      reason: 'ledger-failed',
      message: expect.stringMatching(`^Mayfly gave up waiting for the lock on pg://.*${NAME} after`),
    })

    Object.assign(runtime.storeLimits, { lease: 60_000 })
    said.length = 0
    const writing = write('second')
    await until(() => said.some((line) => line.startsWith('Waiting for the lock on pg://')))
    await holder.kill()
    expect(await writing).toBe(true)

    await hold(NAME)
    cancel.abort(new Failure('cancelled', 'The run was cancelled.'))
    runtime.storeLimits.afterCancel = 5000
    await expect(write('never')).rejects.toMatchObject({ reason: 'cancelled' })
  })
})

describeWith(['terraform'], 'a lock that Terraform cannot release', () => {
  test('fails the call with the name of the lock to remove', async () => {
    const server = await startGcs()
    const { entries } = await withEntry('gcs', server, 'terraform')
    const { storage_custom_endpoint: endpoint } = server.settings('app')
    // What a kill leaves between Terraform's locking of a new workspace and its first write.
    const lock = JSON.stringify({ ID: 'x', Who: 'runner@lost', Created: '2020-01-01T00:00:00Z' })
    await fetch(new URL('/upload/storage/v1/b/states/o?name=mayfly/ledger/new.tflock', String(endpoint)), {
      method: 'POST',
      headers: {
        authorization: `Bearer ${server.env.GOOGLE_OAUTH_ACCESS_TOKEN}`,
        'content-type': 'multipart/related; boundary=part',
      },
      body: `--part\r\n\r\n{}\r\n--part\r\n\r\n${lock}\r\n--part--`,
    })
    await expect(entries.get('new')).rejects.toThrow(
      /could not release it\. Remove that lock in the store itself[^]*gs:\/\/states\/mayfly\/ledger\/new\.tflock/,
    )
  })
})

describeWith(['terraform'], "a dead run's lock on an entry in HCP Terraform", () => {
  test('is released by the next write', async () => {
    const hcp = await startHcp()
    const settings = { hostname: hcp.hostname, organization: hcp.org.name, workspaces: { name: 'app' } }
    const project = new Project({}, { env: hcp.env })
    const { store, said } = openStore(project, { type: 'remote', settings }, { limits: LIMITS })
    await store.snapshots.overwrite(NAME, 'first')
    hcp.org.workspaces.find(({ name }) => name.endsWith(NAME))!.lockedBy = 'user'
    await store.snapshots.overwrite(NAME, 'second')
    expect((await store.snapshots.get(NAME))?.text).toBe('second')
    expect(said).toContainEqual(expect.stringMatching(`^Released the lock on the workspace .*${NAME}`))
  })
})
