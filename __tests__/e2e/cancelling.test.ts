import { existsSync, readFileSync } from 'node:fs'
import { describeWith, type Minio, Project, runCli, startCli, startMinio, until } from '../support/index.js'
import { Scene } from '../support/scene.js'
import {
  killTerraform,
  LOCK,
  planHasLock,
  type Stage,
  startStage,
  STATE,
  writesState,
} from '../support/stage.js'

let started: Promise<Minio> | undefined
const minio = () => (started ??= startMinio())

/** The next apply, and then a destroy from another checkout, with nobody's help. */
async function heals(stage: Stage) {
  const apply = await stage.run({ command: 'apply' })
  expect(apply.errors).toEqual([])
  expect(apply.outputs).toMatchObject({ status: 'applied', tainted: '[]' })
  expect(await stage.instances()).toEqual(['web'])
  await goes(stage)
  return apply
}

async function goes({ run, project, bucket, scene }: Stage) {
  expect((await run({ command: 'destroy' }, project.copy())).errors).toEqual([])
  expect(await bucket.list()).toEqual([])
  expect(scene.things()).toEqual([])
  expect(Object.keys(project.files())).toEqual(['main.tf'])
}

/** Each holds Terraform in a phase while it has the lock. */
const PHASES = {
  init: ({ relay }: Stage) => relay.hold(writesState),
  plan: ({ relay }: Stage) => relay.hold(planHasLock()),
  'a provisioner': ({ scene }: Stage) => {
    const gate = scene.hold('up', 'web')
    return { ...gate, drop: gate.release }
  },
}

for (const tool of ['terraform', 'opentofu'] as const) {
  describeWith([tool, 'minio'], `a job on ${tool} that is cancelled inside a provisioner`, () => {
    test('saves the state and releases the lock, and the next run replaces the resource', async () => {
      const stage = await startStage(await minio(), tool)
      const provisioner = stage.scene.hold('up', 'web')
      const { step, end } = await stage.start({ command: 'apply' })
      await provisioner.reached()
      await step.cancel()
      const cancelled = await end()
      provisioner.release()
      // On a slow machine the runner's kill comes first, and the post step does the rest.
      if (cancelled.signal === null)
        expect(cancelled.outputs).toMatchObject({
          'failure-reason': 'cancelled',
          tainted: '["terraform_data.web"]',
        })
      expect(await stage.bucket.list(STATE)).toEqual([STATE])
      expect(await stage.instances()).toEqual(['web tainted'])

      expect((await heals(stage)).outputs['to-replace']).toBe('1')
      expect(stage.scene.ran()).toEqual(['up web', 'up web', 'down web'])
    })
  })
}

describeWith(['terraform', 'minio'], 'an apply on s3', () => {
  test.each(['init', 'plan', 'a provisioner'] as const)(
    'heals when the runner cancels it in %s, and kills it before Terraform has ended',
    async (phase) => {
      const stage = await startStage(await minio())
      const gate = PHASES[phase](stage)
      const { job, step, end } = await stage.start({ command: 'apply' })
      await gate.reached()
      // An interrupt ends a provisioner at once, so there it is the saving that takes long.
      const slow = phase === 'a provisioner' ? stage.relay.hold(writesState) : gate
      const cancelled = await step.cancel()
      expect(cancelled.signal).toBe('SIGKILL')
      expect(cancelled.log).toMatch(/Cancelled\. Waiting[^]*Still stopping/)

      const post = await job.startPost()
      await post.waitFor('Waiting for Terraform')
      await slow.reached()
      expect(await stage.bucket.list(LOCK)).toEqual([LOCK])
      slow.release()
      expect((await post.done).code).toBe(0)
      await end()
      gate.release()
      expect(await stage.bucket.list(STATE)).toEqual([STATE])
      expect(await stage.instances()).toEqual(phase === 'a provisioner' ? ['web tainted'] : [])
      expect(Object.keys(stage.project.files())).toEqual(['main.tf'])
      await heals(stage)
    },
  )

  test('heals when the action is killed in a provisioner: the post step interrupts Terraform', async () => {
    const stage = await startStage(await minio())
    const provisioner = stage.scene.hold('up', 'web')
    const { step, end } = await stage.start({ command: 'apply' })
    await provisioner.reached()
    await step.kill()
    await end()
    provisioner.release()
    expect(await stage.bucket.list(STATE)).toEqual([STATE])
    expect(await stage.instances()).toEqual(['web tainted'])
    await heals(stage)
  })

  test.each([
    ['init', 'Terraform'],
    ['plan', 'the whole machine'],
    ['a provisioner', 'Terraform'],
  ] as const)('heals when, in %s, %s is killed and leaves its lock', async (phase, victim) => {
    const stage = await startStage(await minio())
    const gate = PHASES[phase](stage)
    const { job, step, end } = await stage.start({ command: 'apply', attempts: 3, 'retry-interval': '1s' })
    await gate.reached()
    if (victim === 'Terraform') {
      killTerraform(job)
      const killed = await end()
      expect(killed.errors.join()).toContain('It was killed, so it may have left a lock')
      expect(killed.log).toContain('attempt 1 of 3 is the last')
    } else {
      await step.kill()
      killTerraform(job)
      await stage.moveElsewhere()
      stage.github.endRun(job.runId)
    }
    gate.drop()
    expect(await stage.bucket.list(LOCK)).toEqual([LOCK])

    const { warnings } = await heals(stage)
    expect(warnings).toContainEqual(
      expect.stringMatching(`Released the lock .* run ${job.runId} \\(attempt 1\\)`),
    )
    const lost = warnings.filter((text) =>
      text.includes('It was to create terraform_data.web, which the state lacks'),
    )
    expect(lost).toHaveLength(phase === 'a provisioner' ? 1 : 0)
  })

  test('leaves no lock after a destroy, when it was killed before it had a state', async () => {
    const stage = await startStage(await minio())
    const gate = PHASES.init(stage)
    const { job, end } = await stage.start({ command: 'apply' })
    await gate.reached()
    killTerraform(job)
    await end()
    gate.drop()
    expect(await stage.bucket.list(STATE)).toEqual([LOCK])
    await goes(stage)
  })

  test('replaces what a killed destroy had untainted', async () => {
    const stage = await startStage(await minio())
    stage.scene.fail('up', 'web')
    await stage.run({ command: 'apply' })
    const cleanUp = stage.scene.hold('down', 'web')
    const { job, end } = await stage.start({ command: 'destroy' })
    await cleanUp.reached()
    killTerraform(job)
    expect((await end()).outputs['failure-reason']).toBe('destroy-failed')
    cleanUp.release()
    expect(await stage.instances()).toEqual(['web'])

    expect((await stage.run({ command: 'apply' })).outputs).toMatchObject({
      status: 'applied',
      'to-replace': '1',
    })
  })

  test('pushes the errored.tfstate of a Terraform that could neither save nor unlock', async () => {
    const stage = await startStage(await minio())
    const provisioner = stage.scene.hold('up', 'web')
    const { step, end } = await stage.start({ command: 'apply', attempts: 2 })
    await provisioner.reached()
    const recover = stage.relay.refuse(
      (line) => line.includes(STATE) && !stage.project.exists('errored.tfstate'),
    )
    stage.relay.refuse((line) => line.startsWith('DELETE') && line.endsWith(LOCK) && step.process.isRunning)
    provisioner.release()
    await step.waitFor('errored.tfstate')
    recover()
    const apply = await end()
    expect(apply.outputs['failure-reason']).toBe('apply-failed')
    expect(apply.log).toContain(`Mayfly has pushed errored.tfstate to s3://${stage.bucket.name}/${STATE}`)
    expect(await stage.instances()).toEqual(['web'])
    await goes(stage)
  })

  test.each([
    ['pushes it to an isolated state', {}, STATE, /Mayfly has pushed errored\.tfstate/],
    [
      'only says where it is for a base state',
      { isolate: false, 'environment-id': undefined },
      'prod.tfstate',
      /kept at \S+checkout.errored\.tfstate/,
    ],
  ])(
    'when errored.tfstate appears after the step was killed, the post step %s',
    async (_name, inputs, key, warning) => {
      const stage = await startStage(await minio())
      const provisioner = stage.scene.hold('up', 'web')
      const { job, step } = await stage.start({ command: 'apply', ...inputs })
      await provisioner.reached()
      await step.kill()
      const recover = stage.relay.refuse((line) => line.startsWith('PUT') && line.endsWith(key))
      provisioner.release()
      await until(() => stage.project.exists('errored.tfstate'))
      recover()
      const [post] = await job.finish()
      expect(post!.warnings).toContainEqual(expect.stringMatching(warning))
      if (key === STATE) expect(await stage.instances()).toEqual(['web'])
      else expect(await stage.bucket.list()).toEqual([])
    },
  )

  test('keeps an errored.tfstate that it cannot push, says where, and does not try again', async () => {
    const stage = await startStage(await minio())
    const provisioner = stage.scene.hold('up', 'web')
    const { end } = await stage.start({ command: 'apply', attempts: 2, 'retry-interval': '1s' })
    await provisioner.reached()
    stage.relay.refuse(writesState)
    provisioner.release()
    const apply = await end()
    const kept = /is kept at (\S+errored\.tfstate)/.exec(apply.log)![1]!
    expect(JSON.parse(readFileSync(kept, 'utf8')).resources).toMatchObject([{ name: 'web' }])
    expect(existsSync(stage.project.path('errored.tfstate'))).toBe(false)
    expect(stage.scene.ran()).toEqual(['up web'])
  })
})

for (const tool of ['terraform', 'terraform-0.12.31'] as const) {
  describeWith([tool, 'providers'], `Ctrl-C on the command line with ${tool}`, () => {
    test('stops Terraform once, however often it is pressed, and is no success', async () => {
      const scene = new Scene()
      const main =
        scene.resource('web', '', 'null_resource') +
        scene.resource('late', 'depends_on = [null_resource.web]', 'null_resource')
      const project = new Project({ 'main.tf': main }, { tools: [tool] })
      const provisioner = scene.hold('up', 'web')
      const cli = await startCli(project, ['apply', '--environment-id', 'demo', '--json'])
      await provisioner.reached()
      cli.signal('SIGINT')
      cli.signal('SIGTERM')
      cli.signal('SIGHUP')
      const { code, stdout } = await cli.done
      expect(code).toBe(1)
      expect(JSON.parse(stdout)).toMatchObject({ 'failure-reason': 'cancelled' })

      expect((await runCli(project, ['destroy', '--environment-id', 'demo'])).code).toBe(0)
      expect(scene.ran()).toEqual(['up web', 'down web'])
    })
  })
}
