import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { REGISTRY } from '../../src/commands/registry.js'
import { guardAgainstForks } from '../../src/commands/step/forks.js'
import { readEvent } from '../../src/github/event.js'
import { identityOf } from '../../src/lifecycle/identity.js'
import { tempFolder } from '../support/cleanup.js'
import { World } from '../support/github-world.js'

const world = new World('acme/shop', false)
world.open(42)
world.open(43, { fork: true })
world.open(44, { fork: 'deleted' })

async function contextOf({ name, payload }) {
  const file = join(tempFolder(), 'event.json')
  writeFileSync(file, JSON.stringify(payload))
  const env = {
    GITHUB_EVENT_NAME: name,
    GITHUB_EVENT_PATH: file,
    GITHUB_REPOSITORY: 'acme/shop',
    GITHUB_RUN_ID: '981',
  }
  return { repository: 'acme/shop', ...(await readEvent(env, () => {})) }
}

const runWithoutPullRequest = world.workflowRunEvent(42)
Object.assign(runWithoutPullRequest.payload.workflow_run, { event: 'push', pull_requests: [] })

test.each([
  ['a review', world.event(42, 'submitted', 'pull_request_review'), 'pr-42'],
  ['a comment on a pull request', world.commentEvent(42), 'pr-42'],
  ['a comment on an issue', world.commentEvent(5), 'run-981'],
  ['the end of a pull request’s workflow', world.workflowRunEvent(42), 'pr-42'],
  ['the end of another workflow', runWithoutPullRequest, 'run-981'],
  [
    'a merge queue',
    { name: 'merge_group', payload: { merge_group: { head_ref: 'gh-readonly-queue/main/pr-42-a' } } },
    'run-981',
  ],
])('the environment of %s', async (_title, event, id) => {
  const step = { options: { cleanup: 'never' }, context: await contextOf(event) }
  expect(identityOf(step, { component: '.' }).id).toBe(id)
})

describe('the fork guard', () => {
  const owners = {
    pullRequest: (number) =>
      Promise.resolve(
        number < 50
          ? { known: true, value: { fork: number !== 42 } }
          : { known: false, why: 'GitHub answered 404' },
      ),
  }
  const guard = async (event, { mayDestroy = false, warnings = [], ...options } = {}) =>
    guardAgainstForks(
      {
        options: { allow: [], ...options },
        context: await contextOf(event),
        owners,
        log: { warn: (text) => warnings.push(text) },
      },
      { mayDestroy },
    )

  test.each([
    ['a push', world.plainEvent('push'), {}],
    ['a branch’s pull request', world.event(42, 'opened'), {}],
    ['a comment on that', world.commentEvent(42), {}],
    ['a fork’s pull request that is allowed', world.event(43, 'opened'), { allow: ['forks'] }],
  ])('lets %s pass', async (_title, event, options) => {
    expect(await guard(event, options)).toBeUndefined()
  })

  test.each([
    ['a fork’s pull request', world.event(43, 'opened'), {}],
    ['a deleted fork’s', world.event(44, 'opened'), {}],
    ['a comment on a fork’s', world.commentEvent(43), {}],
    ['a fork’s that an input names', world.plainEvent('push'), { pullRequest: 43 }],
  ])('skips %s, also for a destroy', async (_title, event, options) => {
    expect(await guard(event, { ...options, mayDestroy: true })).toMatch(/fork.*Add "forks" to allow/)
  })

  test.each([
    ['an empty workflow_run', { name: 'workflow_run', payload: {} }, {}, /GITHUB_EVENT_PATH/],
    ['an empty pull_request', { name: 'pull_request', payload: {} }, {}, /GITHUB_EVENT_PATH/],
    ['a pull request that GitHub does not know', world.plainEvent('push'), { pullRequest: 99 }, /404/],
  ])('skips %s with a warning, and fails a step that may destroy', async (_title, event, options, cause) => {
    const warnings = []
    expect(await guard(event, { ...options, warnings })).toBeDefined()
    expect(warnings).toEqual([expect.stringMatching(cause)])
    await expect(guard(event, { ...options, mayDestroy: true })).rejects.toMatchObject({
      reason: 'destroy-failed',
      message: expect.stringMatching(cause),
    })
  })
})

test.each([
  ['destroy', { state: 'open' }, true],
  ['sweep', undefined, true],
  ['auto', undefined, true],
  ['auto', { state: 'closed' }, true],
  ['auto', { state: 'open', partial: true }, true],
  ['auto', { state: 'open' }, false],
  ['apply', { state: 'closed' }, false],
])('%s, with the pull request %j, may destroy: %s', async (name, pullRequest, expected) => {
  const command = REGISTRY[name]
  expect(command.mayDestroy?.({ pullRequest }) ?? false).toBe(expected)
})
