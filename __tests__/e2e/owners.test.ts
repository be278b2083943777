import { readdirSync } from 'node:fs'
import { basename, dirname } from 'node:path'
import { describeWith, Project, runCli } from '../support/index.js'
import { expectEnd, type Previews, rowsOf, startPreviews } from '../support/previews.js'
import { STORES } from '../support/stores/index.js'
import { terraformBlock } from '../support/stores/story.js'

describeWith(['terraform'], 'a shared store', () => {
  test('keeps the components, test jobs and repositories that use it apart', async () => {
    const local = STORES.find(({ name }) => name === 'local')!
    const store = await local.start()
    const [shop, blog] = [await startPreviews(), await startPreviews('acme/blog')]
    const unit = (site: Previews, name: string) =>
      terraformBlock(local, store.settings(name)) + site.resource(name)
    const ours = new Project({ 'api/main.tf': unit(shop, 'api'), 'web/main.tf': unit(shop, 'web') })
    const theirs = new Project({ 'api/main.tf': unit(blog, 'api'), 'web/main.tf': unit(blog, 'blog') })
    const at = (command: string, folder: string) => ({ command, 'working-directory': folder })
    const [event, theirEvent] = [shop.github.open(42), blog.github.open(42)]
    const applied = await Promise.all([
      shop.run(ours, at('auto', 'api'), { event }),
      shop.run(ours.copy(), at('auto', 'web'), { event }),
      blog.run(theirs, at('auto', 'web'), { event: theirEvent }),
    ])
    for (const step of applied) expectEnd(step, 'applied')
    const stored = await store.dump()

    const clash = await blog.run(theirs, at('auto', 'api'), { event: theirEvent })
    expectEnd(clash, 'failed: not-isolated')
    expect(clash.errors.join()).toContain('the repository acme/shop')
    const refused = await blog.run(theirs, at('destroy', 'api'), { event: theirEvent })
    expectEnd(refused, 'failed: not-isolated')
    expect(refused.errors.join()).toContain('belongs to the repository acme/shop')

    const tests = shop.job(ours, { event })
    const own = await tests.step(shop.inputs({ ...at('apply', 'api'), cleanup: 'always' }))
    expect(own.outputs['environment-id']).toBe(`run-${tests.runId}`)
    expect(shop.live()).toEqual(['pr-42-api', 'pr-42-web', `run-${tests.runId}-api`])
    expect((await tests.finish()).map(({ code }) => code)).toEqual([0])
    expect(await store.dump()).toEqual(stored)

    expectEnd(await shop.run(ours, at('auto', 'web'), { event: shop.github.close(42) }), 'destroyed')
    expect(shop.live()).toEqual(['pr-42-api'])
    expect(rowsOf(await shop.run(ours, at('sweep', 'web')))).toEqual(['pr-42: destroyed'])
    expect([shop.live(), blog.live()]).toEqual([[], ['pr-42-blog']])
    expect(Object.keys(await store.dump())).toHaveLength(3)
  })
})

describeWith(['terraform'], "an environment's owner", () => {
  let site: Previews
  beforeEach(async () => (site = await startPreviews()))
  const isClean = (project: Project) => !project.exists('.mayfly')

  test('steers it by labels', async () => {
    const { github } = site
    const project = new Project({ 'main.tf': site.resource('web') })
    const inputs = { command: 'auto', 'require-label': 'preview' }
    expectEnd(await site.run(project, inputs, { event: github.open(7) }), 'skipped: label-missing')
    expectEnd(await site.run(project, inputs, { event: github.label(7, 'Preview') }), 'applied')

    // Another keep-label takes the place of the usual one, which the pull request has to the end.
    const pinned = { 'keep-label': 'Do not destroy' }
    github.label(7, 'keep-environment')
    github.label(7, 'do not destroy')
    expectEnd(await site.run(project, { ...inputs, ...pinned }, { event: github.close(7) }), 'skipped: kept')
    const sweep = await site.run(project, { command: 'sweep', ...pinned })
    expect(sweep.log).toMatch(/pr-7 .*has the label Do not destroy/)
    expect(site.live()).toEqual(['pr-7-web'])

    github.reopen(7)
    github.unlabel(7, 'do not destroy')
    const unlabelled = { event: github.unlabel(7, 'Preview') }
    expectEnd(await site.run(project, { ...inputs, ...pinned }, unlabelled), 'destroyed')
    expect([site.live(), isClean(project)]).toEqual([[], true])
  })

  test('may keep it with skip-destroy, and no other pull request can take, keep or destroy it', async () => {
    const { github } = site
    const project = new Project({ 'main.tf': site.resource('web') })
    const auto = { command: 'auto', 'environment-id': 'demo' }
    expectEnd(
      await site.run(project, { ...auto, 'skip-destroy': true }, { event: github.open(7) }),
      'applied',
    )
    expectEnd(await site.run(project, auto, { event: github.close(7) }), 'skipped: kept')
    expectEnd(await site.run(project, auto, { event: github.reopen(7) }), 'applied')

    const files = project.files()
    const taken = await site.run(project, auto, { event: github.open(8) })
    expectEnd(taken, 'failed: not-isolated')
    expect(taken.outputs.summary).toBe('Failed: the environment belongs to someone else.')
    expect(taken.errors.join()).toContain('set owner to pull-request and pull-request to 7.')
    const event = github.close(8)
    expectEnd(await site.run(project, auto, { event }), 'skipped: superseded')
    expectEnd(await site.run(project, { ...auto, 'skip-destroy': true }, { event }), 'skipped: kept')
    expectEnd(await site.run(project, { ...auto, owner: 'none' }, { event }), 'skipped: kept')
    const spared = await site.run(project, { ...auto, command: 'destroy' }, { event })
    expectEnd(spared, 'failed: not-isolated')
    expect(spared.errors.join()).toContain('set pull-request to 7.')
    expect([site.live(), project.files()]).toEqual([['demo-web'], files])

    expectEnd(await site.run(project, auto, { event: github.close(7) }), 'destroyed')
    expect([site.live(), isClean(project)]).toEqual([[], true])
  })

  test('ends it in the post step if it is a run, and a failure there fails the job and is left for a sweep', async () => {
    const gate = site.gate('mended')
    const project = new Project({ 'main.tf': site.resource('web', { onDestroy: gate.check }) })
    const occasion = { event: site.github.plainEvent('push'), env: { RUNNER_ENVIRONMENT: 'github-hosted' } }
    const stuck = await site.run(project, { command: 'auto' }, occasion)
    expectEnd(stuck, 'applied')
    expect(stuck.post!.code).toBe(1)
    expect(stuck.post!.errors.join()).toContain('terraform_data.web')

    gate.open()
    const job = site.job(project, occasion)
    expectEnd(await job.step(site.inputs({ command: 'auto' })), 'applied')
    const sweep = await site.run(project, { command: 'sweep' })
    expect(rowsOf(sweep)).toEqual([`run-${stuck.runId}: destroyed`, `run-${job.runId}: ready`])
    expect(site.live()).toEqual([`run-${job.runId}-web`])
    expect((await job.finish())[0]?.code).toBe(0)
    expect([site.live(), isClean(project)]).toEqual([[], true])
  })

  test("leaves on the runner only the plan that it published, not a further attempt's or the cleanup's", async () => {
    const project = new Project({ 'main.tf': site.resource('web', { onCreate: 'false' }) })
    const job = site.job(project)
    const step = await job.step(site.inputs({ command: 'auto', attempts: 2, 'retry-interval': '1s' }))
    expectEnd(step, 'failed: provisioner-failed')
    expect((await job.finish())[0]?.log).toContain('Destroyed')
    const folder = dirname(step.outputs['plan-json-file']!)
    expect(readdirSync(job.temp).filter((name) => /^mayfly-(?!outputs)/.test(name))).toEqual([
      basename(folder),
    ])
    expect(readdirSync(folder).sort()).toEqual(['plan.json', 'plan.txt'])
  })

  test('has cleanup take only what this job created', async () => {
    const broken = site.resource('db', { onCreate: 'false', extra: 'depends_on = [terraform_data.web]' })
    const project = new Project({ 'main.tf': site.resource('web'), 'db.tf': broken })
    const inputs = { command: 'apply', cleanup: 'on-failure' }
    const event = site.github.open(7)
    expectEnd(await site.run(project, inputs, { event }), 'failed: provisioner-failed')
    expect([site.live(), isClean(project)]).toEqual([[], true])

    project.remove('db.tf')
    expectEnd(await site.run(project, inputs, { event }), 'applied')
    const byHand = project.copy()
    expect((await runCli(byHand, ['isolate', 'pr-8'])).code).toBe(0)
    await byHand.applyBase()
    for (const name of Object.keys(byHand.files())) if (name.startsWith('zzz')) byHand.remove(name)
    byHand.write({ 'db.tf': broken })
    for (const pull of [event, site.github.open(8)])
      expectEnd(await site.run(byHand, inputs, { event: pull }), 'failed: provisioner-failed')
    expect(site.live()).toEqual(['default-web', 'pr-7-web'])
    expect(byHand.read('.mayfly/states/terraform.tfstate/pr-8/terraform.tfstate')).toContain('"web"')
  })

  test('has cleanup spare what a later run has applied since', async () => {
    const project = new Project({ 'main.tf': site.resource('web') })
    const inputs = { command: 'apply', 'environment-id': 'demo', owner: 'none' }
    const job = site.job(project)
    expectEnd(await job.step(site.inputs({ ...inputs, cleanup: 'always' })), 'applied')
    expectEnd(await site.run(project, inputs), 'applied')
    const [post] = await job.finish()
    expect(post).toMatchObject({ code: 0, log: expect.stringContaining('Skipped: a newer run') })
    expect(site.live()).toEqual(['demo-web'])
    expect(rowsOf(await site.run(project, { command: 'list' }))).toEqual(['demo: ready'])
  })

  test('can have a later step of the job call off the cleanup', async () => {
    const project = new Project({ 'main.tf': site.resource('web') })
    const job = site.job(project, { env: { RUNNER_ENVIRONMENT: 'github-hosted' } })
    expectEnd(await job.step(site.inputs({ command: 'apply', cleanup: 'always' })), 'applied')
    const kept = await job.step(site.inputs({ command: 'destroy', 'skip-destroy': true }))
    expectEnd(kept, 'skipped: kept')
    expect(kept.warnings.join()).toContain("state is on this runner's disk")
    expect((await job.finish()).map(({ code }) => code)).toEqual([0, 0])
    expect(site.live()).toEqual([`run-${job.runId}-web`])
  })
})
