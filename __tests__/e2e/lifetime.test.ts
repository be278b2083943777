import { readFileSync } from 'node:fs'
import { type Bucket, describeWith, type Minio, Project, startMinio, until } from '../support/index.js'
import { childrenOf, entryIn, expectEnd, type Previews, rowsOf, startPreviews } from '../support/previews.js'
import { terraformBlock } from '../support/stores/story.js'

const auto = { command: 'auto' }

/** As `entryIn`, for local states in that folder. */
function localEntryIn(store: Project, shelf: string, id: string): string {
  const names = Object.keys(store.files('.mayfly/' + shelf)).filter((name) => name.includes(`-${id}-`))
  expect(names).toHaveLength(1)
  return JSON.parse(store.read(`.mayfly/${shelf}/${names[0]}`)).outputs.mayfly.value
}

describeWith(['terraform', 'minio'], "a pull request's environment", () => {
  let minio: Minio
  let bucket: Bucket
  let site: Previews
  beforeAll(async () => (minio = await startMinio()))
  beforeEach(async () => {
    bucket = await minio.bucket()
    site = await startPreviews()
  })
  const projectOf = (main: string) =>
    new Project({ 'main.tf': bucket.backend('prod.tfstate') + main }, { env: minio.env })

  test('lives and is swept under the documented policy, though no run starts at the close', async () => {
    const page = readFileSync('docs/security.md', 'utf8')
    const policy = JSON.parse(/```json\n([^`]*)```/.exec(page)![1]!.replaceAll('BUCKET', bucket.name))
    const project = projectOf(site.resource('web'))
    await project.applyBase()
    const before = await bucket.objects()
    const runner = project.copy({ env: await minio.user(policy.Statement) })
    await expect(runner.copy().applyBase()).rejects.toThrow(/403|Forbidden|AccessDenied/)

    expectEnd(await site.run(runner, auto, { event: site.github.open(7) }), 'applied')
    runner.write({ 'db.tf': site.resource('db') })
    expectEnd(await site.run(runner, auto, { event: site.github.push(7) }), 'applied')
    expect(site.live()).toEqual(['default-web', 'pr-7-db', 'pr-7-web'])
    const { text } = await entryIn(bucket, 'ledger', 'pr-7')
    expect(text).not.toContain(runner.env.AWS_SECRET_ACCESS_KEY)
    expect(text).not.toContain(minio.url)

    runner.remove('db.tf')
    const list = await site.run(runner, { command: 'list' })
    expect(JSON.parse(list.outputs.environments!)).toEqual([
      {
        id: 'pr-7',
        component: '.',
        'pull-request': 7,
        status: 'ready',
        updated: expect.stringMatching(/^\d{4}-/),
        created: expect.stringMatching(/^\d{4}-/),
        expires: null,
        directories: ['.'],
        resources: 2,
        url: null,
        kept: false,
      },
    ])
    expect(list.log).toMatch(/pr-7 .*ready/)

    site.github.close(7)
    const sweep = await site.run(runner, { command: 'sweep' })
    expectEnd(sweep, 'ok')
    expect(rowsOf(sweep)).toEqual(['pr-7: destroyed'])
    expect(site.live()).toEqual(['default-web'])
    expect(await bucket.objects()).toEqual(before)
    expect(site.github.comments(7).map(({ body }) => body)).toEqual([expect.stringMatching(/destroyed/i)])
  })

  test('is recorded before it exists, kept while it is applied, and destroyed by that step if closed meanwhile', async () => {
    const gate = site.gate('slow')
    const store = new Project()
    const backend = terraformBlock({ type: 'local' }, { path: store.path('prod.tfstate') })
    const project = new Project({ 'main.tf': backend + site.resource('web', { onCreate: gate.command }) })
    const other = project.copy()
    const applying = site.run(project, auto, { event: site.github.open(7) })
    await gate.reached()
    expect(JSON.parse(localEntryIn(store, 'ledger', 'pr-7')).status).toBe('applying')
    localEntryIn(store, 'snapshots', 'pr-7')

    const event = site.github.close(7)
    expect(rowsOf(await site.run(other, { command: 'sweep' }))).toEqual(['pr-7: applying'])
    expectEnd(await site.run(other, { ...auto, 'lock-timeout': '1s' }, { event }), 'failed: state-locked')

    gate.open()
    const step = await applying
    expectEnd(step, 'destroyed')
    expect(step.outputs['environment-ready']).toBe('false')
    expect(step.summary).toContain('closed during the apply')
    expect(site.live()).toEqual([])
    expect(store.files()).toEqual({})
  })

  test('is swept without a trace when its runner died with a lock taken and no state saved yet', async () => {
    const gate = site.gate('never')
    const project = projectOf(site.resource('web', { onCreate: gate.command }))
    const job = site.job(project, { event: site.github.open(7) })
    const step = await job.start(site.inputs({ ...auto, workspace: 'default' }))
    await gate.reached()
    await step.kill()
    for (const { pid, asGroup } of childrenOf(job).filter(({ interruptible }) => interruptible))
      process.kill(asGroup ? -pid : pid, 'SIGKILL')
    await until(() => childrenOf(job).length === 0)
    site.github.endRun(job.runId)
    site.github.close(7)
    expect(await bucket.list('mayfly/states/')).toContainEqual(expect.stringMatching(/\.tflock$/))

    const sweep = await site.run(project.copy(), { command: 'sweep' })
    expect(rowsOf(sweep)).toEqual(['pr-7: destroyed'])
    expect(sweep.warnings.join()).toMatch(/terraform_data\.web[^]*Released the lock/)
    expect(await bucket.list()).toEqual([])
  })

  test('outlasts late events, and goes by the event only when GitHub cannot be asked', async () => {
    const { github } = site
    const project = new Project({ 'main.tf': site.resource('web') })
    const [opened, closed, reopened] = [github.open(7), github.close(7), github.reopen(7)]
    const early = await site.run(project, { command: 'destroy' }, { event: opened })
    expectEnd(early, 'absent')
    expect(early.outputs['state-location']).toBe(
      project.path('.mayfly/states/terraform.tfstate/pr-7/terraform.tfstate'),
    )
    expect(project.exists('.mayfly')).toBe(false)

    expectEnd(await site.run(project, auto, { event: reopened, runId: 30 }), 'applied')
    const stored = project.files()
    expectEnd(await site.run(project, auto, { event: closed, runId: 40 }), 'skipped: superseded')
    expectEnd(await site.run(project, auto, { event: opened, runId: 10 }), 'skipped: superseded')
    github.fail(503)
    const blind = await site.run(project, auto, { event: closed, runId: 20 })
    expectEnd(blind, 'skipped: superseded')
    expect(blind.warnings.join()).toMatch(/goes by the event.*503/)
    expect(project.files()).toEqual(stored)
    expect(site.live()).toEqual(['pr-7-web'])

    github.recover()
    github.rateLimit('primary', 3000)
    expectEnd(await site.run(project, auto, { event: github.close(7), runId: 50 }), 'destroyed')
    expect([site.live(), project.exists('.mayfly')]).toEqual([[], false])
  })

  test('leaks nothing when a commit changes the backend key, and a dry run changes nothing', async () => {
    const project = projectOf(site.resource('old'))
    expectEnd(await site.run(project, auto, { event: site.github.open(7) }), 'applied')
    project.write({ 'main.tf': bucket.backend('renamed.tfstate') + site.resource('new') })
    const second = await site.run(project, auto, { event: site.github.push(7) })
    expect(second.warnings.join()).toContain('mayfly/states/prod.tfstate/pr-7/')

    const [event, stored] = [site.github.close(7), await bucket.objects()]
    const rehearsal = await site.run(project, { command: 'destroy', 'dry-run': true }, { event })
    expectEnd(rehearsal, 'planned')
    expect(rehearsal.outputs['to-destroy']).toBe('2')
    expect(await bucket.objects()).toEqual(stored)
    expect(site.live()).toEqual(['pr-7-new', 'pr-7-old'])

    project.write({ 'main.tf': bucket.backend('never-applied.tfstate') })
    expectEnd(await site.run(project, auto, { event }), 'destroyed')
    expect(site.live()).toEqual([])
    expect(await bucket.list()).toEqual([])
  })

  test('keeps its state and record while anything remains, and a record that was tampered with is refused', async () => {
    const project = projectOf(site.resource('db', { extra: 'lifecycle { prevent_destroy = true }' }))
    await project.applyBase()
    const base = await bucket.objects('prod')
    const applied = await site.run(
      project,
      { ...auto, 'force-destroy': false },
      { event: site.github.open(7) },
    )
    expect(applied.warnings.join()).toMatch(/terraform_data\.db .*prevent_destroy/)
    const [event, keys] = [site.github.close(7), await bucket.list()]
    const stuck = await site.run(project, auto, { event })
    expectEnd(stuck, 'failed: destroy-failed')
    expect(stuck.log).toContain('What remains: terraform_data.db')
    expect(await bucket.list()).toEqual(keys)

    const entry = await entryIn(bucket, 'ledger', 'pr-7')
    const record = JSON.parse(entry.text)
    expect(record).toMatchObject({ status: 'failed', holders: [] })
    const refused = async (text: string, command: string, end: string, message: RegExp) => {
      await entry.put(text)
      const stored = await bucket.objects()
      const step = await site.run(project, { command, 'pull-request': 7 })
      expectEnd(step, end)
      expect(step.log).toMatch(message)
      expect(await bucket.objects()).toEqual(stored)
      return step
    }
    const naming = (changes: object) =>
      JSON.stringify({ ...record, units: [{ ...record.units[0], ...changes }] })
    await refused(naming({ state: 'prod.tfstate' }), 'destroy', 'failed: not-isolated', /has edited it/)
    const climbing = { ...record.units[0].base, settings: { key: '../../prod.tfstate' } }
    await refused(naming({ base: climbing }), 'sweep', 'failed: not-isolated', /\.\.\/prod/)

    const newer = JSON.stringify({ format: 2, anything: 'else' })
    const sweep = await refused(newer, 'sweep', 'ok', /format 2, which needs a newer Mayfly/)
    expect(rowsOf(sweep)).toEqual(['pr-7: unreadable'])
    await refused(newer, 'apply', 'failed: ledger-failed', /newer Mayfly/)
    await refused(entry.text.slice(0, 99), 'destroy', 'failed: ledger-failed', /is damaged/)
    expect(await bucket.objects('prod')).toEqual(base)
    expect(site.live()).toEqual(['default-db', 'pr-7-db'])
  })

  test.each([
    ['ledger', 'ledger-failed'],
    ['snapshots', 'snapshot-failed'],
  ])('is not applied when %s cannot be written', async (shelf, reason) => {
    const all = `arn:aws:s3:::${bucket.name}`
    const env = await minio.user([
      { Effect: 'Allow', Action: ['s3:*'], Resource: [all, `${all}/*`] },
      { Effect: 'Deny', Action: ['s3:PutObject'], Resource: [`${all}/mayfly/${shelf}/*`] },
    ])
    const step = await site.run(projectOf(site.resource('web')).copy({ env }), auto, {
      event: site.github.open(7),
    })
    expectEnd(step, `failed: ${reason}`)
    expect(step.errors.join()).toMatch(/Access ?Denied/)
    expect(site.live()).toEqual([])
    expect(await bucket.list()).toEqual([])
  })

  test('reads its own copy of an upstream if it has one, and at destroy never falls back to the shared one', async () => {
    const reader = bucket
      .reader('network', 'network.tfstate')
      .replace('config =', 'workspace = terraform.workspace\n  config =')
      .replace('"network.tfstate"', 'var.upstream')
    const project = new Project(
      {
        'network/main.tf': `${bucket.backend('network.tfstate')}output "name" { value = terraform.workspace }`,
        'app/main.tf': `${reader}${site.resource('app')}
          variable "upstream" { default = "network.tfstate" }
          output "network" { value = data.terraform_remote_state.network.outputs.name }`,
        'other/main.tf': `${bucket.backend('other.tfstate')}output "name" { value = "other" }`,
      },
      { env: minio.env },
    )
    await project.applyBase({ cwd: 'network' })
    await project.applyBase({ cwd: 'other' })
    const before = await bucket.objects()
    const event = site.github.open(7)
    const step = (command: string, folder: string, env = {}) =>
      site.run(project, { command, 'working-directory': folder, snapshot: folder === 'app' }, { event, env })

    const shared = await step('apply', 'app')
    expect(shared.outputs.network).toBe('default')
    expect(shared.summary).toMatch(/shared/)
    expect((await bucket.list()).filter((key) => key.includes('network'))).toEqual(['network.tfstate'])

    expectEnd(await step('apply', 'network'), 'applied')
    const env = { TF_VAR_upstream: 'network.tfstate' }
    const own = await step('apply', 'app', env)
    expect(own.outputs.network).toBe('pr-7')
    expect(own.summary).toMatch(/copy/)

    const strayed = await step('destroy', 'app', { TF_VAR_upstream: 'other.tfstate' })
    expectEnd(strayed, 'failed: not-isolated')
    expect(site.live()).toEqual(['pr-7-app'])

    expectEnd(await step('destroy', 'network'), 'destroyed')
    const last = await step('destroy', 'app', env)
    expectEnd(last, 'destroyed')
    expect(last.log).not.toContain('read the shared state')
    expect([site.live(), project.exists('app/.mayfly')]).toEqual([[], false])
    expect(await bucket.objects()).toEqual(before)
  })
})
