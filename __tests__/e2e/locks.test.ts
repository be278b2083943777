import { userInfo, hostname } from 'node:os'
import { describeWith, type Minio, startMinio } from '../support/index.js'
import { entryIn, expectEnd } from '../support/previews.js'
import { killTerraform, LOCK, loseMachine, type Stage, startStage, STATE } from '../support/stage.js'

let started: Promise<Minio> | undefined
const newStage = async () => startStage(await (started ??= startMinio()))

const LOCK_ID = '7c9e6679-7425-40de-944b-e07fc1f90ae7'
const lockOf = (who: string) =>
  JSON.stringify({
    ID: LOCK_ID,
    Operation: 'OperationTypeApply',
    Who: who,
    Created: new Date().toISOString(),
  })

/** Leaves the lock of a Terraform that was killed in a provisioner. GitHub does not know yet that the run has ended. */
async function crash({ scene, start }: Stage, inputs = {}) {
  const provisioner = scene.hold('up', 'web')
  const { job, step } = await start({ command: 'apply', ...inputs })
  await provisioner.reached()
  killTerraform(job)
  await step.done
  provisioner.release()
  return job
}

describeWith(['terraform', 'minio'], 'a lock', () => {
  test('that a run left is released only once GitHub says that its attempt has ended', async () => {
    const stage = await newStage()
    const { github, bucket, run } = stage
    const { runId } = await crash(stage)
    await stage.moveElsewhere()
    const lock = await bucket.get(LOCK)

    const running = await run({ command: 'apply' })
    expect(running.outputs['failure-reason']).toBe('state-locked')
    const { Who, Created } = JSON.parse(lock)
    expect(running.log).toContain(`locked by ${Who} since ${Created.slice(0, 19)}`)
    expect(running.log).toContain(
      `run ${runId} (attempt 1) took it, and GitHub says that the run has not ended`,
    )

    github.startRun(runId, 2)
    github.fail(403, { match: /actions\/runs/ })
    const unknown = await run({ command: 'destroy' })
    expect(unknown.outputs['failure-reason']).toBe('state-locked')
    expect(unknown.log).toContain('the token needs the permission `actions: read`')
    expect(await bucket.get(LOCK)).toBe(lock)

    github.recover()
    const destroy = await run({ command: 'destroy' })
    expect(destroy.warnings).toContainEqual(expect.stringContaining('Released the lock'))
    expect(destroy.warnings).toContainEqual(expect.stringContaining('It was to create terraform_data.web'))
    expect(await bucket.list()).toEqual([])
  })

  test('stays with unlock while its run is alive, and goes if nobody can tell', async () => {
    const stage = await newStage()
    const { bucket, github, run, scene, start } = stage
    const provisioner = scene.hold('up', 'web')
    const { job, step } = await start({ command: 'apply', snapshot: false })
    await provisioner.reached()
    await loseMachine(job, step)
    provisioner.release()
    await stage.moveElsewhere()
    const before = await bucket.objects()
    const refused = await run({ command: 'unlock' })
    expectEnd(refused, 'failed: state-locked')
    expect(refused.log).toContain(`workflow run ${job.runId} (attempt 1) has been applying`)
    expect(await bucket.objects()).toEqual(before)

    github.fail(403, { match: /actions\/runs/ })
    expectEnd(await run({ command: 'unlock' }), 'ok')
    expect(await bucket.list(LOCK)).toEqual([])
    const { text, put } = await entryIn(bucket, 'ledger', 'demo')
    expect(JSON.parse(text)).toMatchObject({ status: 'failed', holders: [] })

    await bucket.put('prod.tfstate.tflock', lockOf('production@runner'))
    await put(text.replace(STATE, 'prod.tfstate'))
    expectEnd(await run({ command: 'unlock' }), 'failed: not-isolated')
    expect(await bucket.list('prod')).toEqual(['prod.tfstate.tflock'])
  })

  test('on the base state is never released', async () => {
    const stage = await newStage()
    const base = { isolate: false, 'environment-id': undefined }
    stage.github.endRun((await crash(stage, base)).runId)
    const before = await stage.bucket.objects()
    expect(before).toHaveProperty(['prod.tfstate.tflock'])

    const apply = await stage.run({ command: 'apply', ...base })
    expect(apply.outputs['failure-reason']).toBe('state-locked')
    expect(await stage.bucket.objects()).toEqual(before)
  })

  test("of someone else's stays, even if the same user took it on the same host during a run", async () => {
    const stage = await newStage()
    const { bucket, relay, run, start } = stage
    const locking = relay.hold((line, body) => line.endsWith(LOCK) && body.includes('OperationTypePlan'))
    const first = await start({ command: 'apply', snapshot: false })
    await locking.reached()
    const lock = lockOf(`${userInfo().username}@${hostname()}`)
    await bucket.put(LOCK, lock)
    locking.release()
    expect((await first.end()).outputs['failure-reason']).toBe('state-locked')

    const next = await run({ command: 'apply', snapshot: false })
    expect(next.outputs['failure-reason']).toBe('state-locked')
    expect(next.log).toContain('no Mayfly run is known to have taken it')
    expect(await bucket.get(LOCK)).toBe(lock)

    expect(next.log).toContain("run Mayfly's unlock command")
    expect((await run({ command: 'unlock' })).outputs.status).toBe('ok')
    expect(await bucket.list(LOCK)).toEqual([])
  })
})

describeWith(['terraform', 'minio'], 'two runs on one environment', () => {
  test('two applies that start together make one of everything, and a destroy reads the record again if that shrinks', async () => {
    const stage = await newStage()
    const { bucket, relay } = stage
    const apply = { command: 'apply', 'lock-timeout': '4m' }
    const results = await Promise.all([stage.run(apply), stage.run(apply, stage.project.copy())])
    expect(results.flatMap(({ errors }) => errors)).toEqual([])
    expect(results.map(({ outputs }) => outputs.changes).sort()).toEqual(['false', 'true'])
    expect(stage.scene.ran()).toEqual(['up web'])
    expect(await stage.instances()).toEqual(['web'])
    expect((await bucket.list()).filter((key) => key.endsWith('.tflock'))).toEqual([])

    const { key, text, put } = await entryIn(bucket, 'ledger', 'demo')
    await put(text + ' '.repeat(100))
    const download = relay.hold((line) => line.startsWith('GET') && line.includes(`/${key}`))
    const destroy = await stage.start({ command: 'destroy' })
    await download.reached()
    await put(text)
    download.release()
    expectEnd(await destroy.end(), 'destroyed')
    expect(await bucket.list()).toEqual([])
  })

  test.each(['this', 'another'])(
    'a destroy waits for an apply on %s machine, and takes all of it',
    async (machine) => {
      const stage = await newStage()
      const provisioner = stage.scene.hold('up', 'web')
      const apply = await stage.start({ command: 'apply' })
      await provisioner.reached()
      if (machine === 'another') await stage.moveElsewhere()
      const destroy = await stage.start({ command: 'destroy', 'lock-timeout': '4m' }, stage.project.copy())
      await destroy.step.waitFor(`workflow run ${apply.job.runId} (attempt 1) has been applying`)
      provisioner.release()

      expect((await apply.end()).outputs.status).toBe('applied')
      expectEnd(await destroy.end(), 'destroyed')
      expect(stage.scene.ran()).toEqual(['up web', 'down web'])
      expect(await stage.bucket.list()).toEqual([])
    },
  )

  test('an apply that a destroy could not ask about, and overtook, can still be destroyed', async () => {
    const stage = await newStage()
    const { bucket, relay, github, run } = stage
    const locking = relay.hold((line, body) => line.endsWith(LOCK) && body.includes('OperationTypeApply'))
    // Its first plan goes stale with the state that the destroy deletes.
    const apply = await stage.start({ command: 'apply', attempts: 2, 'retry-interval': '0s' })
    await locking.reached()
    await stage.moveElsewhere()
    github.fail(403, { match: /actions\/runs/ })
    const other = stage.project.copy()
    expect((await run({ command: 'destroy' }, other)).code).toBe(0)
    expect(await bucket.list()).toEqual([])

    locking.release()
    expect((await apply.end()).errors).toEqual([])
    expect(await bucket.list(STATE)).toEqual([STATE])
    expect((await run({ command: 'destroy' }, other)).errors).toEqual([])
    expect(stage.scene.things()).toEqual([])
    expect(await bucket.list()).toEqual([])
  })
})
