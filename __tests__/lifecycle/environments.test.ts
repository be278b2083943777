import { describe, expect, test } from '@jest/globals'
import type { Log } from '../../src/core/log.js'
import { Api } from '../../src/github/api.js'
import { ownersOn } from '../../src/github/owners.js'
import type { EnvironmentRecord, RecordUnit } from '../../src/ledger/record.js'
import type { Store } from '../../src/ledger/store.js'
import { newRecord } from '../../src/ledger/transition.js'
import { componentsIn, withKeepLabels } from '../../src/lifecycle/record/environments.js'
import { takingAllPlaces } from '../../src/lifecycle/record/limit.js'
import { age } from '../../src/report/facts.js'
import { atEnd } from '../support/cleanup.js'
import { type GitHubStandIn, startGitHub } from '../support/github.js'

const log = { warn: () => undefined } as unknown as Log

function listed(records: Partial<EnvironmentRecord>[], unreadable: string[] = []) {
  const usual = newRecord({ repository: 'acme/shop', id: 'a', component: '.', owner: { kind: 'none' } })
  return componentsIn(
    { log },
    {
      records: records.map((record) => ({
        store: {} as Store,
        record: { ...usual, status: 'ready', ...record },
      })),
      unreadable: unreadable.map((id) => ({ id, name: id, problem: '' })),
    },
  )
}

test.each<[string, Partial<EnvironmentRecord>[], string[], string[] | undefined]>([
  ['one place is left', [{ id: 'a' }], [], undefined],
  ['two components take one place', [{ id: 'a' }, { id: 'a', component: 'b' }], [], undefined],
  ['a plan takes none', [{ id: 'a' }, { id: 'b', status: 'planned' }], [], undefined],
  [
    'what has failed or is half destroyed takes one',
    [
      { id: 'a', status: 'failed' },
      { id: 'b', status: 'destroying' },
    ],
    [],
    ['a', 'b'],
  ],
  ['an unreadable record takes one', [{ id: 'a' }], ['b'], ['a', 'b']],
  [
    'its own plan reserves none',
    [{ id: 'a' }, { id: 'b' }, { id: 'own', status: 'planned' }],
    [],
    ['a', 'b'],
  ],
  [
    'another component of it has one',
    [{ id: 'a' }, { id: 'b' }, { id: 'own', component: 'b' }],
    [],
    undefined,
  ],
  [
    'it has one, and a plan in a second store',
    [{ id: 'a' }, { id: 'b' }, { id: 'own' }, { id: 'own', status: 'planned' }],
    [],
    undefined,
  ],
])('with two places, %s', (_name, records, unreadable, up) => {
  expect(takingAllPlaces(listed(records, unreadable), 'own', 2)?.map(({ row }) => row.id)).toEqual(up)
})

const unit = (order: number, more: Partial<RecordUnit>) =>
  ({ directory: `u${order}`, order, applied: true, ...more }) as RecordUnit
const pullRequest = { kind: 'pull-request', number: 1 } as const

test.each<[string, Partial<EnvironmentRecord>[], object]>([
  [
    'two stores are added up, and the last unit gives the URL',
    [
      { created: '2026-02-01T00:00:00Z', units: [unit(1, { resources: 2, url: 'https://app' })] },
      {
        created: '2026-01-01T00:00:00Z',
        units: [unit(0, { resources: 3, url: 'https://net' }), unit(2, { applied: false })],
      },
    ],
    { created: '2026-01-01T00:00:00Z', resources: 5, url: 'https://app', kept: false },
  ],
  [
    'one unit was not counted',
    [{ units: [unit(0, { resources: 3 }), unit(1, {})] }],
    { resources: undefined },
  ],
  ['a label may keep it', [{ owner: pullRequest }], { kept: undefined }],
  ['skip-destroy keeps it', [{ owner: pullRequest, skipDestroy: true }], { kept: true }],
])('a row of list: %s', (_name, records, row) => {
  expect(listed(records).map((component) => component.row)).toMatchObject([row])
})

test.each([
  ['2026-01-10T00:01:00Z', '0 min'],
  ['2026-01-09T22:01:00Z', '119 min'],
  ['2026-01-08T00:01:00Z', '47 h'],
  ['2026-01-01T00:00:00Z', '9 d'],
  [undefined, ''],
])('the age of %s is "%s"', (since, words) => {
  expect(age(since, new Date('2026-01-10T00:00:00Z'))).toBe(words)
})

describe('the labels of pull requests', () => {
  const ofPullRequest = (number: number, component = '.') => ({
    id: `pr-${number}`,
    component,
    owner: { kind: 'pull-request' as const, number },
  })
  const upTo = (count: number) => Array.from({ length: count }, (_, index) => index + 1)

  /** Pull request 1 is closed, 2 does not exist, and the next `open` ones are open. 1 and 3 have the label. */
  async function ask(numbers: number[], open: number, prepare = (_github: GitHubStandIn) => {}) {
    const github = await startGitHub()
    atEnd(() => github.stop())
    github.open(1, { labels: ['keep'], state: 'closed' })
    for (const number of upTo(open + 2).slice(2))
      github.open(number, { labels: number === 3 ? ['keep'] : [] })
    prepare(github)
    const owners = ownersOn(
      new Api({ url: github.url, repository: 'acme/shop', token: github.token, env: {} }),
    )
    const rows = await withKeepLabels(
      { owners, options: { keepLabel: 'keep' } } as any,
      listed([ofPullRequest(1, 'b'), ...numbers.map((number) => ofPullRequest(number))]),
    )
    const others = numbers.slice(3).map(() => false)
    expect(rows.map(({ kept }) => kept)).toEqual([true, true, undefined, true, ...others])
    const asked = github.requests.map(({ path }) => /pulls\/(\d+)/.exec(path)?.[1] ?? 'list')
    return asked.sort((a, b) => a.localeCompare(b, 'en', { numeric: true })).join()
  }

  test('a few are asked for one by one, each once', async () => {
    expect(await ask(upTo(8), 50)).toBe(upTo(8).join())
  })

  test('many come from one list, but for those that are closed or older than its hundred', async () => {
    expect(await ask(upTo(90), 100)).toBe('1,2,list')
    expect(await ask(upTo(90), 102)).toBe('1,2,3,4,list')
  })

  test.each([403, 200])('if the list gives a %d with no list, each is asked for', async (status) => {
    const asked = await ask(upTo(9), 50, (github) => github.fail(status, { match: /pulls\?/ }))
    expect(asked).toBe(`${upTo(9).join()},list`)
  })

  test('at most eight are asked for at a time', async () => {
    let [waiting, most] = [0, 0]
    const pullRequest = async () => {
      most = Math.max(most, ++waiting)
      await new Promise(setImmediate)
      waiting--
      return { known: false }
    }
    const owners = { pullRequest, openPullRequests: async () => ({ known: false }) }
    await withKeepLabels({ owners } as any, listed(upTo(20).map((number) => ofPullRequest(number))))
    expect(most).toBe(8)
  })
})
