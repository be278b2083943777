// `runAction` leaves such a post step out, and relies on this.
import { existsSync, readdirSync } from 'node:fs'
import { describeWith, Project } from '../support/index.js'
import { expectEnd, startPreviews } from '../support/previews.js'

describeWith(['terraform'], 'a post step whose journal is gone', () => {
  test('prints nothing, asks nothing and changes nothing', async () => {
    const site = await startPreviews()
    const project = new Project({ 'main.tf': site.resource('web') })
    const job = site.job(project, { event: site.github.open(7) })
    const main = await job.step(site.inputs({ command: 'apply' }))
    expectEnd(main, 'applied')
    expect([main.state.journal, existsSync(main.state.journal!)]).toEqual([expect.any(String), false])

    const world = () => [site.live(), site.github.requests.length, project.files(), readdirSync(job.temp)]
    const before = world()
    expect(await job.finish()).toMatchObject([{ code: 0, output: '', summary: '' }])
    expect(world()).toEqual(before)
  })
})
