// Locks and waits that must not last for ever.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { globSync } from 'tinyglobby'
import { describeWith, Job, type Minio, Project, startMinio, until } from '../support/index.js'
import { expectEnd, startPreviews } from '../support/previews.js'
import type { Match } from '../support/relay.js'
import { Scene } from '../support/scene.js'
import { ageEntryLocks, loseMachine, reaches, startStage } from '../support/stage.js'
import { startHttp } from '../support/stores/http.js'
import { terraformBlock } from '../support/stores/story.js'

let started: Promise<Minio> | undefined
const newStage = async () => startStage(await (started ??= startMinio()))

const writesTo = (folder: string, line: string) =>
  new RegExp(`^PUT .*/mayfly/${folder}/.*\\.tfstate$`).test(line)

function nthWriteTo(folder: string, nth: number): Match {
  let writes = 0
  return (line) => writesTo(folder, line) && ++writes === nth
}

function recordAfterSnapshot(): Match {
  let hasSnapshot = false
  return (line) => (hasSnapshot ||= writesTo('snapshots', line)) && writesTo('ledger', line)
}

describeWith(['terraform', 'minio'], 'a machine that is lost while it holds a lock on s3', () => {
  test('does not stop the next step, whether the record or snapshot was new or not', async () => {
    const { bucket, relay, github, scene, start, run, project } = await newStage()
    const [locks, warnings]: [string[], string[][]] = [[], []]
    // A first apply writes its record while it writes its snapshot.
    const isRecordWritten = async () => {
      const [key = ''] = await bucket.list('mayfly/ledger/')
      const { units } = JSON.parse(JSON.parse(await bucket.get(key)).outputs.mayfly.value)
      return units[0].applied && (await bucket.list('mayfly/ledger/')).length === 1
    }
    // Each step has to release the lock of the one before to reach its own write.
    for (const [folder, matches] of [
      ['ledger', nthWriteTo('ledger', 1)],
      ['snapshots', nthWriteTo('snapshots', 1)],
      ['snapshots', nthWriteTo('snapshots', 2)],
      ['ledger', recordAfterSnapshot()],
    ] as const) {
      const write = relay.hold(matches)
      const { job, step } = await start({ command: 'apply' }, project.copy())
      await reaches(step, write)
      if (folder === 'snapshots') await until(isRecordWritten, 'the write of the record')
      warnings.push((await loseMachine(job, step)).warnings)
      write.drop()
      github.endRun(job.runId)
      const keys = await ageEntryLocks(bucket)
      expect(keys).toEqual([expect.stringContaining(folder)])
      locks.push(JSON.parse(await bucket.get(keys[0]!)).ID)
    }

    const apply = await run({ command: 'apply' })
    expectEnd(apply, 'applied')
    expect([...warnings.slice(1), apply.warnings]).toEqual(
      locks.map((id) =>
        expect.arrayContaining([expect.stringMatching(`^Released the lock ${id} on s3://.*demo`)]),
      ),
    )
    expectEnd(await run({ command: 'destroy' }), 'destroyed')
    expect([await bucket.list(), scene.things()]).toEqual([[], []])
  })
})

describeWith(['terraform', 'terraform-1.5.7'], "a lost machine's lock on a state on http", () => {
  test.each([
    ['gitlab', 'terraform'],
    ['gitlab', 'terraform-1.5.7'],
    ['gitea', 'terraform-1.5.7'],
  ] as const)(
    "is released, and someone else's is named rightly and stays (%s, %s)",
    async (flavour, tool) => {
      const [server, site, scene] = [await startHttp(flavour), await startPreviews(), new Scene()]
      const main = terraformBlock({ type: 'http' }, server.settings('app')) + scene.resource('web')
      const checkout = () => new Project({ 'main.tf': main }, { env: server.env, tools: [tool] })
      const inputs = { command: 'apply', 'environment-id': 'demo', 'lock-timeout': '0s', snapshot: false }
      const provisioner = scene.hold('up', 'web')
      const job = site.job(checkout())
      const step = await job.start(site.inputs(inputs))
      await provisioner.reached()
      await loseMachine(job, step)
      provisioner.release()
      site.github.endRun(job.runId)

      const lock = server.locks()[0]!
      const { ID, Who } = lock
      lock.Who = 'someone-else'
      const refused = await site.run(checkout(), inputs)
      expectEnd(refused, 'failed: state-locked')
      const message = refused.errors.join()
      expect(message).toContain('no Mayfly run is known to have taken it')
      expect(message).toContain(`force-unlock ${ID}`)
      expect(new Set(message.match(/[\da-f]{8}-[\da-f-]{27}/g))).toEqual(new Set([ID]))
      expect(message).not.toMatch(/(locked by|Who:) +(?!someone-else)\S/)
      expect(server.locks()).toEqual([lock])

      lock.Who = Who
      const healed = await site.run(checkout(), inputs)
      expectEnd(healed, 'applied')
      expect(healed.warnings).toContainEqual(
        expect.stringMatching(`^Released the lock ${ID} .* run ${job.runId} `),
      )
      expect(server.locks()).toEqual([])
    },
  )
})

// Both wait for time limits that no input can shorten, so they wait side by side.
describeWith(['terraform', 'minio'], 'a store that accepts connections and never answers', () => {
  test.concurrent('is named in the log, and ends the step at attempt-timeout or after a cancel', async () => {
    const { relay, bucket, start, project } = await newStage()
    relay.ignore(() => true)
    const [timed, cancelled] = await Promise.all([
      start({ command: 'apply', 'attempt-timeout': '5s' }),
      start({ command: 'apply' }, project.copy()),
    ])
    await cancelled.step.waitFor(`s, to reach Mayfly's ledger in s3://${bucket.name}.`)
    cancelled.step.signal('SIGINT')
    const stopped = await cancelled.end()
    expectEnd(stopped, 'failed: cancelled')
    expect(stopped.log).toContain('Waiting for Terraform to finish its request to the store')
    expect(stopped.log).not.toContain('save its state')

    const late = await timed.end()
    expectEnd(late, 'failed: ledger-failed')
    expect(late.errors.join()).toMatch(/ledger in s3:.*the store did not answer within 3\ds\. Check that/)
  })

  test.concurrent("has a killed step's request ended by the post step, which frees the record", async () => {
    const { relay, bucket, start } = await newStage()
    const listing = relay.hold((line) => line.startsWith('GET') && line.includes('/mayfly/snapshots/'))
    const { job, step } = await start({ command: 'apply' })
    await listing.reached()
    await step.kill()
    const [post] = await job.finish()
    expect(post!.warnings).toContainEqual(
      expect.stringMatching(/had not stopped after \d+s, so Mayfly killed it/),
    )
    const record = await until(async () => (await bucket.list('mayfly/ledger'))[0])
    expect(JSON.parse(JSON.parse(await bucket.get(record)).outputs.mayfly.value)).toMatchObject({
      status: 'failed',
      holders: [],
    })
  })
})

describeWith(['terraform', 'minio'], 'the post step', () => {
  test.each(['never', 'always'])(
    'interrupts a main step that still runs, and waits for it (cleanup: %s)',
    async (cleanup) => {
      const stage = await newStage()
      const { bucket, project, scene, start } = stage
      const late = scene.resource('late', 'depends_on = [terraform_data.web]')
      project.write({ 'late.tf': late })
      const provisioner = scene.hold('up', 'web')
      const { job, step } = await start({ command: 'apply', cleanup })
      await provisioner.reached()

      const post = await (await job.startPost({ besideMain: true })).done
      provisioner.release()
      expect(post.log).toContain('The main step is still running')
      expect([post.code, post.errors]).toEqual([0, []])
      expectEnd(await step.done, 'failed: cancelled')
      expect(scene.ran()).toEqual(cleanup === 'always' ? ['up web', 'down web'] : ['up web'])
      if (cleanup === 'always') expect(await bucket.list()).toEqual([])
      else expect(await stage.instances()).toEqual(['web tainted'])
      expect(Object.keys(project.files()).sort()).toEqual(['late.tf', 'main.tf'])
    },
  )

  test("goes by the main step's inputs, which neither its journal nor a log shows", async () => {
    const scene = new Scene()
    const main = `variable "password" {}\n${scene.resource('web')}`
    const project = new Project({ 'infra/main.tf': main })
    const secrets = ['key-of-the-snapshots-0123456789', 'password-of-the-database']
    const job = new Job(project)
    const inputs = {
      command: 'apply',
      'working-directory': 'infra',
      'environment-id': 'demo',
      cleanup: 'always',
      variables: `password = "${secrets[1]}"`,
      'after-destroy': 'if env | grep -i ^STATE_; then exit 1; fi',
    }
    const apply = await job.step(inputs, { MAYFLY_SNAPSHOT_KEY: secrets[0] })
    expectEnd(apply, 'applied')
    const left = globSync('mayfly-step-*/**', { cwd: job.temp, dot: true }).map((name) =>
      readFileSync(join(job.temp, name), 'utf8'),
    )
    expect(left).not.toEqual([])
    const visible = [...left, ...Object.values(apply.state)].join()
    for (const secret of secrets) expect(visible).not.toContain(secret)

    const outer = {
      inputs: { command: undefined, 'working-directory': 'elsewhere', 'skip-destroy': true },
      env: { MAYFLY_SNAPSHOT_KEY: undefined, MAYFLY_STATE_PREFIX: 'other' },
    }
    const post = await (await job.startPost(outer)).done
    expect([post.code, post.errors]).toEqual([0, []])
    for (const secret of secrets) expect(post.log).not.toContain(secret)
    expect([Object.keys(project.files()), scene.ran()]).toEqual([['infra/main.tf'], ['up web', 'down web']])
  })
})
