import { describeWith, opened, Project, runAction, startCli, until } from '../support/index.js'

/** A unit whose apply runs `script`, with `await FILE` for waiting. */
const running = (script: string) => `resource "terraform_data" "this" {
  provisioner "local-exec" {
    command = ${JSON.stringify(`await() { until test -e "$1"; do sleep 0.05; done; }; ${script}`)}
  }
}\n`
const initialised = (unit: string, id: string) => `${unit}/.terraform/mayfly/${id}/modules/modules.json`
const CALLER = 'module "first" { source = "../child" }\n'
const CHILD = { 'child/main.tf': 'resource "terraform_data" "this" {}\n' }

describeWith(['terraform'], 'a unit that is initialised while its upstream applies', () => {
  const inputs = { command: 'apply', 'working-directory': 'up\ndown', 'depends-on': 'down: up' }
  const stack = (then: string) =>
    new Project({
      ...CHILD,
      'up/main.tf': running(`await ../${initialised('down', 'pr-7')}; ${then}`),
      'down/main.tf': CALLER,
    })

  test('leaves no trace if the upstream fails', async () => {
    const project = stack('exit 1')
    const files = project.files('down')
    const { outputs, log } = await runAction(project, inputs, { event: opened(7) })
    expect(JSON.parse(outputs.results!)).toMatchObject({
      up: { status: 'failed' },
      down: { status: 'skipped' },
    })
    expect(log).not.toContain('Initialise down')
    expect(project.files('down')).toEqual(files)
    expect(project.exists('down/.terraform')).toBe(false)
  })

  test('is initialised again if the upstream writes configuration for it', async () => {
    const project = stack(`echo '${CALLER.replace('first', 'second').trim()}' > ../down/generated.tf`)
    const { outputs, log } = await runAction(project, inputs, { event: opened(7) })
    expect(outputs).toMatchObject({ status: 'applied', 'to-add': '3' })
    expect(log.match(/Initialise down/g)).toHaveLength(1)
  })

  test('gives its folder up when the run has to wait for another, so that two runs cannot block each other', async () => {
    const project = new Project({
      ...CHILD,
      'slow/main.tf': running('await ../end'),
      'down/main.tf': CALLER,
      'quick/main.tf': running('await ../go'),
      'shared/main.tf': running('touch ../taken; await ../end'),
    })
    const apply = (id: string, ...args: string[]) =>
      startCli(project, ['apply', '--environment-id', id, ...args])
    const other = await apply('other', '--working-directory', 'shared')
    await until(() => project.exists('taken'))
    const ours = await apply(
      'ours',
      '--working-directory',
      '*',
      '--depends-on',
      '{ down: slow, shared: quick }',
    )

    await until(() => project.exists(initialised('down', 'ours')))
    project.write({ go: '' })
    await until(() => !project.exists('down/.terraform'))
    project.write({ end: '' })
    expect([(await other.done).code, (await ours.done).code]).toEqual([0, 0])
  })
})
