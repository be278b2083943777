import { renameSync } from 'node:fs'
import { describeWith, type Inputs, Project, startMinio } from '../support/index.js'
import { expectEnd, type Previews, rowsOf, startPreviews } from '../support/previews.js'
import { Scene } from '../support/scene.js'

/** `id: state` of each comment on the pull request, oldest first. */
const commentsOn = ({ github }: Previews, number: number) =>
  github.comments(number).map(({ body }) => / ([\w-]+)\/\w+ life=(\w+)/.exec(body)!.slice(1).join(': '))

describeWith(['terraform'], 'a close', () => {
  const backend = (name: string) =>
    `terraform {\n  backend "local" { path = "../store/${name}.tfstate" }\n}\n`

  test("takes what the step made under an earlier folder, list or ID, and not another step's", async () => {
    const [site, scene] = [await startPreviews(), new Scene()]
    const { github } = site
    const unit = (name: string) =>
      backend(name) +
      scene.resource(name, '', 'terraform_data').replaceAll(`'${name}'`, `'\${terraform.workspace}-${name}'`)
    const project = new Project(
      Object.fromEntries(['infra', 'net', 'jobs', 'docs'].map((name) => [`${name}/main.tf`, unit(name)])),
    )
    const auto = (folders: string, more: Inputs = {}) => ({
      command: 'auto',
      'working-directory': folders,
      ...more,
    })
    const otherWorkflow = { GITHUB_WORKFLOW_REF: 'acme/shop/.github/workflows/docs.yml@refs/pull/7/merge' }
    const event = github.open(7)
    const push = async (inputs: Inputs, env = {}) =>
      expectEnd(await site.run(project, inputs, { event, env }), 'applied')

    await push(auto('docs'), otherWorkflow)
    await push(auto('infra'))
    renameSync(project.path('infra'), project.path('app'))
    project.write({ 'app/main.tf': unit('app') })
    await push(auto('app', { 'environment-id': 'first-name' }))
    await push(auto('app'))
    await push(auto('app\nnet\njobs'))
    await push(auto('app\nnet'))
    expectEnd(await site.run(project, auto('app'), { event: github.open(8) }), 'applied')
    expect(scene.things()).toHaveLength(7)

    scene.ran()
    const closed = await site.run(project, auto('app\nnet'), { event: github.close(7) })
    expectEnd(closed, 'destroyed')
    expect(closed.warnings).toEqual([])
    expect(scene.things()).toEqual(['pr-7-docs', 'pr-8-app'])
    expect(commentsOn(site, 7).filter((comment) => !comment.endsWith('destroyed'))).toEqual(['pr-7: ready'])
  })

  test('of one leg of a matrix neither takes nor fails over another leg', async () => {
    const site = await startPreviews()
    const project = new Project({ 'main.tf': site.resource('web') })
    const leg = (region: string) => ({
      command: 'auto',
      'environment-id': region,
      matrix: JSON.stringify({ region }, null, 2),
    })
    expectEnd(await site.run(project, leg('eu'), { event: site.github.open(7) }), 'applied')
    // The leg "eu" is cancelled in this run, and "asia" never gets as far as an apply.
    expectEnd(await site.run(project, leg('us'), { event: site.github.push(7) }), 'applied')

    const event = site.github.close(7)
    expectEnd(await site.run(project, leg('asia'), { event }), 'absent')
    expectEnd(await site.run(project, leg('us'), { event }), 'destroyed')
    expect(site.live()).toEqual(['eu-web'])
  })

  test('leaves what another call of a reusable workflow made, and fails over what may be its own under another ID', async () => {
    const site = await startPreviews()
    const { github } = site
    const project = new Project({ 'main.tf': site.resource('web') })
    const leg = (id: string) => ({ command: 'auto', 'environment-id': id })
    const opened = await site.run(project, leg('eu'), { event: github.open(7) })
    expectEnd(await site.run(project, leg('us'), { event: github.push(7), runId: opened.runId }), 'applied')
    // The leg "eu" is cancelled in this run.
    expectEnd(await site.run(project, leg('us'), { event: github.push(7) }), 'applied')

    const event = github.close(7)
    const closed = await site.run(project, leg('us'), { event })
    expectEnd(closed, 'destroyed')
    expect(closed.warnings).toEqual([expect.stringContaining('environment eu still has')])
    // As when a change of the ID is merged while this pull request is open.
    const renamed = await site.run(project, leg('europe'), { event })
    expectEnd(renamed, 'failed: destroy-failed')
    expect(renamed.errors.join()).toContain('destroy with environment-id "eu" and component "."')
    expect(site.live()).toEqual(['eu-web'])
  })

  test('takes a unit that was dropped from the list with no push since', async () => {
    const site = await startPreviews()
    const project = new Project({
      'app/main.tf': backend('app') + site.resource('app'),
      // Its store is its own folder.
      'jobs/main.tf': site.resource('jobs'),
    })
    const auto = (folders: string) => ({ command: 'auto', 'working-directory': folders })
    expectEnd(await site.run(project, auto('app\njobs'), { event: site.github.open(7) }), 'applied')
    expectEnd(await site.run(project, auto('app'), { event: site.github.close(7) }), 'destroyed')
    expect([site.live(), commentsOn(site, 7)]).toEqual([[], ['pr-7: destroyed']])
  })
})

describeWith(['terraform', 'minio'], 'a change of the store', () => {
  test('warns at the push, and fails each close until the earlier copy is destroyed', async () => {
    const [minio, site, scene] = [await startMinio(), await startPreviews(), new Scene()]
    const { github } = site
    const [first, second] = [await minio.bucket(), await minio.bucket()]
    const checkout = (bucket: typeof first, name: string) =>
      new Project(
        {
          'main.tf':
            bucket.backend('app.tfstate') +
            `resource "terraform_data" "web" {${scene.provisioners(`\${terraform.workspace}-${name}`)}}\n`,
        },
        { env: minio.env },
      )
    const [before, after] = [checkout(first, 'first'), checkout(second, 'second')]
    const auto = { command: 'auto', snapshot: false }
    for (const number of [7, 8])
      expectEnd(await site.run(before, auto, { event: github.open(number) }), 'applied')

    const pushed = await site.run(after, auto, { event: github.push(7) })
    expectEnd(pushed, 'applied')
    const earlier = `s3://${first.name} (state-prefix mayfly)`
    expect(pushed.warnings).toContainEqual(expect.stringContaining(`applied it in ${earlier}`))
    expect(github.comments(7)[0]!.body).toContain('Closing the pull request will not destroy that copy')

    const merged = await site.run(after, auto, { event: github.close(7, { merged: true }) })
    const bystander = await site.run(
      before,
      { ...auto, 'state-prefix': 'previews' },
      { event: github.close(8) },
    )
    for (const step of [merged, bystander]) {
      expectEnd(step, 'failed: destroy-failed')
      expect(step.errors.join()).toContain(`has a copy in ${earlier}`)
    }
    expect(scene.things()).toEqual(['pr-7-first', 'pr-8-first'])
    expect([commentsOn(site, 7), commentsOn(site, 8)]).toEqual([['pr-7: failed'], ['pr-8: failed']])

    expect(rowsOf(await site.run(before, { command: 'sweep' }))).toEqual([
      'pr-7: destroyed',
      'pr-8: destroyed',
    ])
    expect([commentsOn(site, 7), commentsOn(site, 8)]).toEqual([['pr-7: destroyed'], ['pr-8: destroyed']])
    expectEnd(await site.run(after, auto, { event: github.event(7, 'closed') }), 'absent')
    expect([scene.things(), await first.list(), await second.list()]).toEqual([[], [], []])
  })
})
