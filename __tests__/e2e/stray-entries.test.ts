// What a stopped step, or a newer Mayfly, leaves in a store beside the records that a step works on.
import { readdirSync } from 'node:fs'
import { describeWith, Project } from '../support/index.js'
import { expectEnd, startPreviews } from '../support/previews.js'

/** The records of a local store in the checkout's top folder, each with a way to store another in its place. */
function recordsOf(project: Project) {
  return readdirSync(project.path('.mayfly', 'ledger')).map((name) => {
    const file = `.mayfly/ledger/${name}/terraform.tfstate`
    const state = JSON.parse(project.read(file))
    const put = (record: object) => {
      const outputs = { mayfly: { value: JSON.stringify(record), type: 'string' } }
      project.write({ [file]: JSON.stringify({ ...state, outputs }) })
    }
    return { file, record: JSON.parse(state.outputs.mayfly.value), put }
  })
}

describeWith(['terraform'], 'a snapshot that its record does not know of', () => {
  test.each([
    ['destroy', {}, 'absent'],
    ['plan', {}, 'planned'],
    ['apply', { variables: 'size: "not a number"' }, 'failed: plan-failed'],
  ])('goes with the next %s that leaves no environment', async (command, inputs, end) => {
    const site = await startPreviews()
    const project = new Project({ 'main.tf': 'variable "size" {\n type = number\n default = 1\n}\n' })
    const demo = { 'environment-id': 'demo' }
    expectEnd(await site.run(project, { command: 'apply', ...demo }), 'applied')

    // As an apply leaves it that dies between storing its snapshot and saying so.
    const { record, put } = recordsOf(project)[0]!
    const dead = {
      token: 'dead',
      activity: 'apply',
      run: record.run,
      process: { machine: 'another', pid: 1, started: '' },
      journal: '/gone',
      who: 'runner@another',
      since: record.updated,
    }
    const units = [{ ...record.units[0], applied: false, snapshot: false }]
    put({ ...record, status: 'applying', holders: [dead], units })
    expect(readdirSync(project.path('.mayfly', 'snapshots'))).toHaveLength(1)

    expectEnd(await site.run(project, { command, ...demo, ...inputs }), end)
    expect(Object.keys(project.files())).toEqual(['main.tf'])
  })
})

describeWith(['terraform'], "a destroy beside an unreadable record of the environment's", () => {
  test('takes its own component, leaves that record alone, and never calls its folder absent', async () => {
    const site = await startPreviews()
    const unit = (name: string) =>
      `terraform {\n backend "local" { path = "../${name}.tfstate" }\n}\n${site.resource(name)}`
    const project = new Project({ 'web/main.tf': unit('web'), 'db/main.tf': unit('db') })
    const run = (command: string, folder: string, more = {}) =>
      site.run(project, { command, 'environment-id': 'demo', 'working-directory': folder, ...more })
    expectEnd(await run('apply', 'web'), 'applied')
    expectEnd(await run('apply', 'db', { component: 'data' }), 'applied')
    const sibling = recordsOf(project).find(({ record }) => record.component === 'data')!
    sibling.put({ format: 2 })
    const stored = project.read(sibling.file)

    const own = await run('destroy', 'web')
    expectEnd(own, 'destroyed')
    expect(own.warnings.join()).toContain('needs a newer Mayfly')
    expectEnd(await run('destroy', 'web', { component: 'web' }), 'absent')
    expectEnd(await run('destroy', 'db'), 'failed: ledger-failed')
    expect(site.live()).toEqual(['demo-db'])
    expect(project.read(sibling.file)).toBe(stored)
  })
})
