// collisions.test.ts runs the workflow that setup writes for fixed names, since it has an AWS account.
import { beforeAll, expect, test } from '@jest/globals'
import { foldersForEachStage, type Parts, terragrunt } from '../setup/layouts.js'
import { setUp } from '../setup/world.js'
import { type GitHubEvent, startGitHub } from '../support/github.js'
import {
  atEnd,
  describeWith,
  type Files,
  hclLines,
  Job,
  type Minio,
  opened,
  Project,
  runCli,
  startMinio,
  succeeded,
  toolPath,
} from '../support/index.js'
import { type Mirror, startMirror } from '../support/mirror.js'
import { Previews } from '../support/previews.js'
import { followNextSteps, runWorkflow } from '../support/workflows.js'

describeWith(
  ['terraform', 'minio', 'act', 'node-24', 'terragrunt'],
  'the workflows that setup writes, run by act',
  () => {
    let minio: Minio
    let mirror: Mirror
    beforeAll(async () => {
      minio = await startMinio()
      // The workflow pins Terragrunt, so it is downloaded.
      mirror = await startMirror()
      atEnd(mirror.stop)
      await mirror.publish(
        'terragrunt',
        '1.0.6',
        Buffer.from(`#!/bin/sh\nexec '${toolPath('terragrunt')}' "$@"\n`),
      )
    })

    async function deployable(layout: (parts: Parts) => Files) {
      const [bucket, github] = [await minio.bucket(), await startGitHub()]
      atEnd(() => github.stop())
      const cloud = new Previews(github)
      const files = layout({
        settings: (key) => hclLines(bucket.settings(key)),
        resources: (unit) => cloud.resource(unit),
      })
      const project = new Project(files, { tools: ['terraform', 'node-24'], git: true })
      const { report } = await setUp(project, { write: true })
      const options = await followNextSteps(report['next-steps'], minio)
      options.env = { ...options.env, MAYFLY_MIRROR: mirror.url }
      const run = (name: string, event: GitHubEvent) =>
        succeeded(runWorkflow(project, github, `.github/workflows/mayfly-${name}.yml`, event, options))
      return { bucket, github, cloud, run }
    }

    test.concurrent('of the folders for each stage, dev is copied, and a sweep finds the copy', async () => {
      const { bucket, github, cloud, run } = await deployable(foldersForEachStage)
      await run('preview', github.open(1))
      await run('preview', github.open(2))
      expect(cloud.live()).toEqual(['pr-1-shop', 'pr-2-shop'])
      expect(await bucket.list('mayfly/states/dev.tfstate/')).toHaveLength(2)
      await run('preview', github.close(1))
      expect(cloud.live()).toEqual(['pr-2-shop'])
      github.close(2)
      await run('sweep', github.plainEvent('schedule'))
      expect([cloud.live(), await bucket.list()]).toEqual([[], []])
    })

    test.concurrent("Terragrunt's staging units come and go", async () => {
      const { bucket, github, cloud, run } = await deployable(terragrunt)
      await run('preview', github.open(1))
      expect(cloud.live()).toEqual(['pr-1-app', 'pr-1-database'])
      expect(await bucket.list('mayfly/states/staging/')).toHaveLength(2)
      await run('preview', github.close(1))
      expect([cloud.live(), await bucket.list()]).toEqual([[], []])
    })
  },
)

describeWith(['terraform'], 'a repository that is not ready', () => {
  const FILES = {
    'a/main.tf':
      'terraform {\n  backend "s3" {}\n}\nvariable "size" {}\nresource "aws_sqs_queue" "q" { name = "orders" }\n',
    'b/main.tf': 'variable "password" { sensitive = true }\n',
  }

  test('gets all its problems from one step', async () => {
    const project = new Project(FILES)
    const job = new Job(project, { event: opened(42), env: { RUNNER_ENVIRONMENT: 'github-hosted' } })
    const step = await job.step({
      command: 'apply',
      comment: 'none',
      'working-directory': '*',
      'id-variable': 'stage',
    })
    expect(step.outputs).toMatchObject({ status: 'failed', 'failure-reason': 'not-isolated' })
    expect(step.summary.match(/^- .*/gm)).toEqual(
      [
        /a\/main\.tf line 2: .*no bucket and no key/,
        /id-variable is "stage"/,
        /b keeps its state on this runner's disk/,
        /a\/main\.tf line 4: No value for required variable "size"/,
        /b\/main\.tf line 1: .*TF_VAR_password/,
        /looks the same in every environment/,
      ].map((pattern) => expect.stringMatching(pattern)),
    )
    expect(step.errors).toHaveLength(5)
    expect(Object.keys(project.files())).toEqual(Object.keys(FILES))
  })

  test.each([
    [1, [], /2 problems block previews/],
    [2, ['--tool=pulumi'], /tool/],
    [2, ['--action'], /--action needs/],
  ])('makes setup exit with %i for %j', async (code, flags, message) => {
    const run = await runCli(new Project(FILES, { tools: [] }), ['setup', ...flags])
    expect([run.code, run.output]).toEqual([code, expect.stringMatching(message)])
  })
})
