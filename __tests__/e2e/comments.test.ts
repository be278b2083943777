import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { describeWith, Project, startMinio } from '../support/index.js'
import { entryIn, expectEnd, startPreviews } from '../support/previews.js'
import { toolPath } from '../support/tools.js'
import { html } from '../report/fixtures.js'

const DAY = 24 * 3600_000
const LOCK = 'mayfly/states/prod.tfstate/pr-7/mayfly.tfstate.tflock'
/** For `node --require`: notes the folder and the arguments of each program that the step starts. */
const WATCH = `
const { prototype } = require('node:child_process').ChildProcess
const { spawn } = prototype
prototype.spawn = function (options) {
  const line = [options.cwd ?? process.cwd(), ...options.args].join(' ')
  require('node:fs').appendFileSync(__dirname + '/calls', line + '\\n')
  return spawn.call(this, options)
}`

describeWith(['terraform', 'minio'], "an environment's life by comments", () => {
  let site, github, bucket, onMain: Project, onHead: Project, ranCode: string

  /** One run of a `respond` step for a new comment on pull request 7. */
  async function say(
    body: string,
    { by = 'maintainer', on = onHead, number = 7, inputs = {}, runId = undefined } = {},
  ) {
    const event = github.commentEvent(number, body, { login: by, type: 'User' })
    const { reactions } = github.allComments.at(-1)
    const given = { command: 'respond', ttl: '1d', 'before-init': `touch ${ranCode}`, ...inputs }
    const step = await site.run(on, given, { event, runId })
    return { ...step, reactions: reactions.map(({ content }) => content) }
  }
  const ours = (number = 7) => github.comments(number).filter(({ user }) => user.type === 'Bot')
  /** The one comment's report, and its reply. */
  function shown(number = 7) {
    expect(ours(number)).toHaveLength(1)
    const [report, reply] = ours(number)[0]
      .body.replace(/^.*/, '')
      .split(/<!-- mayfly:reply \w+ -->/)
    return { report: report.trim(), reply }
  }
  const record = async () => JSON.parse((await entryIn(bucket, 'ledger', 'pr-7')).text)

  beforeAll(async () => {
    const minio = await startMinio()
    ;[site, bucket] = [await startPreviews(), await minio.bucket()]
    github = site.github
    github.roles.set('maintainer', 'maintain').set('triager', 'triage')
    onMain = new Project({ 'main.tf': bucket.backend('prod.tfstate') }, { env: minio.env, git: true })
    onHead = onMain.copy()
    onHead.write({ 'site.tf': `variable "size" {}\n${site.resource('site')}` })
    github.open(7, { head: onHead.commit() })
    ranCode = join(onMain.root, 'ran-code')
  })

  test("no code runs for talk, for someone who may not write, or for a fork's pull request", async () => {
    const talk = await say('Shall I try\n/mayfly deploy', { on: new Project({}, { tools: [] }) })
    expectEnd(talk, 'skipped: no-command')
    expect(github.requests).toEqual([])

    const refused = await say('/mayfly deploy', { by: 'triager' })
    expectEnd(refused, 'skipped: not-allowed')
    expect([refused.reactions, ours()]).toEqual([['-1'], []])

    github.open(8, { fork: true, head: github.pull(7).head })
    expectEnd(await say('/mayfly status', { number: 8 }), 'skipped: fork')
    expect(shown(8).reply).toContain('Pull request 8 is from a fork')
    expect([existsSync(ranCode), await bucket.list()]).toEqual([false, []])
  })

  test('a dry run, with no checkout and no Terraform, says ok only for a command that may be obeyed', async () => {
    github.open(9)
    const check = async (body: string, given = {}) => {
      const bare = { on: new Project({}, { tools: [] }), number: 9, inputs: { 'dry-run': 'true' } }
      const { outputs } = await say(body, { ...bare, ...given })
      return [outputs.status, outputs['comment-command'], outputs['checkout-ref']]
    }
    expect(await check('/mayfly deploy')).toEqual(['ok', 'deploy', 'refs/pull/9/merge'])
    github.push(9, undefined, { mergeCommit: null })
    expect(await check('/mayfly destroy')).toEqual(['ok', 'destroy', 'refs/pull/9/head'])
    expect(await check('/mayfly deploy', { by: 'triager' })).toEqual(['skipped', undefined, undefined])
    expect(await check('/mayfly deploy', { number: 8 })).toEqual(['skipped', 'deploy', undefined])
    github.fail(403, { match: /permission/ })
    expect(await check('/mayfly deploy')).toEqual(['failed', undefined, undefined])
    github.recover()
    expect(ours(9)).toEqual([])
    // No later job runs for a mistyped command, so this one gives the help.
    expect(await check('/mayfly destroy please')).toEqual(['skipped', 'help', undefined])
    expect(shown(9).reply).toContain('`/mayfly extend DURATION`')
  })

  test('deploy applies the pull request, and refuses any other checkout', async () => {
    const deployed = await say('/Mayfly  Deploy\r\nfor the demo', { inputs: { variables: 'size=1' } })
    expectEnd(deployed, 'applied')
    expect([site.live(), deployed.reactions, existsSync(ranCode)]).toEqual([
      ['pr-7-site'],
      ['eyes', '+1'],
      true,
    ])
    const { report } = shown()
    expect(report).toContain(`Ready: environment \`pr-7\`\n\nCommit \`${github.pull(7).head.slice(0, 7)}\``)

    const wrong = await say('/mayfly deploy', { on: onMain })
    expectEnd(wrong, 'failed: bad-input')
    expect(shown()).toEqual({ report, reply: expect.stringContaining('ref: refs/pull/') })
    expect([site.live(), wrong.reactions]).toEqual([['pr-7-site'], ['eyes', 'confused']])
  })

  test('extend and status start no Terraform in the module, need none of its variables, and keep the report', async () => {
    const watched = onHead.copy({ preinstalled: false })
    watched.write({ '../watch.cjs': WATCH })
    watched.env.NODE_OPTIONS = `--require ${watched.path('../watch.cjs')}`
    const [before, files, { report }] = [await record(), watched.files(), shown()]
    const extended = await say('/mayfly extend 30d', { on: watched })
    expectEnd(extended, 'ok')
    const { expires } = await record()
    expect(await record()).toEqual({ ...before, expires })
    expect(Math.round((Date.parse(expires) - Date.parse(before.expires)) / DAY)).toBe(29)
    const minute = `${expires.slice(0, 10)} ${expires.slice(11, 16)} UTC`
    const updated = report.replace(/Expires .* UTC/, `Expires ${minute}`)
    expect(shown()).toEqual({ report: updated, reply: expect.stringContaining('It was to expire at') })

    expectEnd(await say('/mayfly status', { on: watched }), 'ok')
    expect(shown().report).toBe(updated)
    expect(html(shown().reply)).toMatch(new RegExp(`pr-7.*>ready<.*${minute}`, 's'))
    expect(watched.files()).toEqual(files)
    const calls = watched
      .read('../calls')
      .split('\n')
      .filter((line) => line.includes(toolPath('terraform')))
      .join('\n')
    expect(calls).toContain(' state push ')
    expect(calls).not.toContain(watched.dir)
    expect(calls).not.toMatch(/ (plan|apply) /)
  })

  test('a mistyped command gets the help, in which its text is only text', async () => {
    const { report } = shown()
    const mistyped = await say('/mayfly <img/src=x>@acme/all::error::')
    expectEnd(mistyped, 'skipped: no-command')
    expect(shown()).toEqual({ report, reply: expect.stringContaining('`/mayfly extend DURATION`') })
    expect(html(shown().reply)).toContain('<code>&quot;&lt;img/src=x&gt;@acme/all::error::&quot;</code>')
    expect(mistyped.errors).toEqual([])
  })

  test('a push with no ttl says that the expiry is gone', async () => {
    const event = github.push(7, onHead.commit())
    expectEnd(await site.run(onHead, { command: 'auto', variables: 'size=1' }, { event }), 'applied')
    expect(shown()).toEqual({ report: expect.stringContaining('so it no longer expires'), reply: undefined })
    expect(await record()).not.toHaveProperty('expires')
  })

  test("unlock releases the environment's lock, and not production's", async () => {
    const lock = JSON.stringify({ ID: 'left', Who: 'alice@laptop', Created: new Date().toISOString() })
    for (const key of [LOCK, 'prod.tfstate.tflock']) await bucket.put(key, lock)
    expectEnd(await say('/mayfly unlock'), 'ok')
    expect(shown().reply).toContain('Released the lock left of `alice@laptop`')
    expect((await bucket.list()).filter((key) => key.endsWith('.tflock'))).toEqual(['prod.tfstate.tflock'])
    await bucket.remove('prod.tfstate.tflock')
  })

  test('destroy yields to a later push but not to the keep label, and deploy does not revive a closed pull request', async () => {
    const { report } = shown()
    expectEnd(await say('/mayfly destroy', { runId: 1 }), 'skipped: superseded')
    expect([site.live(), shown().report]).toEqual([['pr-7-site'], report])

    github.label(7, 'keep-environment')
    expectEnd(await say('/mayfly destroy'), 'destroyed')
    expect(shown()).toEqual({ report: expect.stringContaining('Destroyed'), reply: undefined })

    github.unlabel(7, 'keep-environment')
    github.close(7)
    expectEnd(await say('/mayfly deploy', { inputs: { variables: 'size=1' } }), 'absent')
    expect(shown().reply).toContain('Pull request 7 is closed.')
    expect([site.live(), await bucket.list()]).toEqual([[], []])
  })

  // Either command joins the previews' concurrency group, and so cancels a close that waits there.
  test.each(['deploy', 'destroy'])(
    '%s does the work of a close, also in an older run than the last apply',
    async (command) => {
      const inputs = { variables: 'size=1' }
      expectEnd(
        await site.run(onHead, { command: 'auto', ...inputs }, { event: github.reopen(7) }),
        'applied',
      )
      github.close(7)
      expectEnd(await say(`/mayfly ${command}`, { inputs, runId: 2 }), 'destroyed')
      expect([site.live(), await bucket.list()]).toEqual([[], []])
      expect(shown().report).toContain('Destroyed')
    },
  )
})
