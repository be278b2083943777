import { describeWith, type Inputs, Project, runAction, Job } from '../support/index.js'
import { Scene } from '../support/scene.js'

const inputsOf = (command: string, more: Inputs = {}) => ({
  command,
  'environment-id': 'demo',
  attempts: 3,
  'retry-interval': '0s',
  ...more,
})
const attemptsIn = ({ summary }: { summary: string }) =>
  [...summary.matchAll(/\| (\w+ \d) \|.*\| (failed|succeeded)/g)].map(
    ([, name, outcome]) => `${name} ${outcome}`,
  )

describeWith(['terraform'], 'attempts', () => {
  test('a provisioner that fails twice and then works gives one healthy resource, and so for its clean-up', async () => {
    const scene = new Scene()
    const project = new Project({ 'main.tf': scene.resource('web') + 'resource "terraform_data" "plain" {}' })
    scene.fail('up', 'web', 2)
    const apply = await runAction(project, inputsOf('apply', { 'on-tainted': 'fail' }))
    expect(apply.outputs).toMatchObject({
      status: 'applied',
      tainted: '[]',
      'to-add': '2',
      'to-destroy': '0',
    })
    expect(attemptsIn(apply)).toEqual(['apply 1 failed', 'apply 2 failed', 'apply 3 succeeded'])
    expect(apply.summary).not.toContain('Failed provisioner')
    expect(scene.ran()).toEqual(['up web', 'up web', 'up web'])
    const { resources } = JSON.parse(project.read(apply.outputs['state-location']!))
    expect(resources.map(({ instances }: any) => instances.map(({ status }: any) => status))).toEqual([
      [undefined],
      [undefined],
    ])

    scene.fail('down', 'web')
    const destroy = await runAction(project, inputsOf('destroy'))
    expect(attemptsIn(destroy)).toEqual(['destroy 1 failed', 'destroy 2 succeeded'])
    expect(scene.things()).toEqual([])
  })

  test('init is tried again, and a mistake in the configuration is not', async () => {
    const project = new Project({
      'main.tf': 'terraform {\n required_providers {\n gone = { source = "acme/gone" }\n }\n}\n',
    })
    const init = await runAction(project, inputsOf('apply', { attempts: 2 }))
    expect(init.outputs['failure-reason']).toBe('init-failed')
    expect(attemptsIn(init)).toEqual(['init 1 failed', 'init 2 failed'])

    project.write({ 'main.tf': 'resource "terraform_data" "web" { input = local.missing }' })
    const plan = await runAction(project, inputsOf('apply'))
    expect(plan.outputs['failure-reason']).toBe('plan-failed')
    expect(plan.log).toContain('attempt 1 of 3 is the last')
  })

  test('a cancel ends the wait for the next one', async () => {
    const scene = new Scene()
    scene.fail('up', 'web')
    const job = new Job(new Project({ 'main.tf': scene.resource('web') }))
    const step = await job.start(inputsOf('apply', { 'retry-interval': '1d' }))
    await step.waitFor('The next starts in')
    step.signal('SIGINT')
    expect((await step.done).outputs).toMatchObject({
      'failure-reason': 'cancelled',
      tainted: '["terraform_data.web"]',
    })
    expect(scene.ran()).toEqual(['up web'])
  })

  test('a provisioner that hangs is interrupted and named, and a clean-up that hangs is left out', async () => {
    const scene = new Scene()
    const project = new Project({ 'main.tf': scene.resource('web') })
    const gates = [scene.hold('up', 'web'), scene.hold('down', 'web')]
    /** On a slow machine time may be up before the provisioner has begun, so the limit grows until it has. */
    const timed = async (
      command: string,
      isDone: (result: { summary: string; code: number | null }) => boolean,
    ) => {
      for (let seconds = 4; ; seconds *= 2) {
        const result = await runAction(
          project,
          inputsOf(command, { attempts: 1, 'attempt-timeout': `${seconds}s` }),
        )
        if (isDone(result) || result.outputs['failure-reason'] !== 'timed-out') return result
      }
    }

    const apply = await timed('apply', ({ summary }) => summary.includes('Failed provisioner'))
    expect(apply.outputs).toMatchObject({ 'failure-reason': 'timed-out', tainted: '["terraform_data.web"]' })
    expect(apply.log).toMatch(/attempt-timeout \(\d+s\) ran out.*given 120s/)

    const destroy = await timed('destroy', ({ code }) => code === 0)
    expect(destroy.outputs.status).toBe('destroyed')
    expect(Object.keys(project.files())).toEqual(['main.tf'])
    for (const gate of gates) gate.release()
  })
})
