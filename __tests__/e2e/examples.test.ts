import { chmodSync, cpSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { beforeAll, expect, test } from '@jest/globals'
import { ROOT } from '../../scripts/root.js'
import { type GitHubEvent, startGitHub } from '../support/github.js'
import { atEnd, describeWith, type Minio, Project, startMinio, succeeded } from '../support/index.js'
import { Previews } from '../support/previews.js'
import { serve } from '../support/stores/loopback.js'
import { runWorkflow } from '../support/workflows.js'

/** The README leaves a comment where the log-in goes. */
const LOG_IN = {
  '# Log in to': '- { uses: aws-actions/configure-aws-credentials@v5, with: { role-to-assume: preview } } #',
}
const PREVIEW_POLICY = /```json\n([^`]*)```/.exec(readFileSync(join(ROOT, 'docs/security.md'), 'utf8'))![1]!
/** MinIO cannot say whose the credentials are. */
const SKIPS = ['skip_credentials_validation', 'skip_requesting_account_id']
const ON_MINIO = {
  'region=eu-west-1': ['region=eu-west-1', ...SKIPS.map((name) => `${name}=true`)].join(
    `\n${' '.repeat(12)}`,
  ),
  'region: eu-west-1 }': `region: eu-west-1, ${SKIPS.map((name) => `${name}: true`).join(', ')} }`,
}

describeWith(['act', 'node-24', 'terraform', 'minio'], 'the example workflows, run by act', () => {
  let minio: Minio
  beforeAll(async () => void (minio = await startMinio()))

  /** A repository with infra/, its bucket, and a role for each job that has only the rights that the job needs. */
  async function repository(needs: { bucketName?: string; readsBase?: true; plansProduction?: true } = {}) {
    const { bucketName, readsBase, plansProduction } = needs
    const [bucket, github] = [await minio.bucket(bucketName), await startGitHub()]
    atEnd(() => github.stop())
    const cloud = new Previews(github)
    const live = () => cloud.live().map((name) => name.replace(/-site$/, ''))
    const arn = `arn:aws:s3:::${bucket.name}`
    const reading = {
      Effect: 'Allow',
      Action: ['s3:ListBucket', 's3:GetObject'],
      Resource: [arn, `${arn}/*`],
    }
    const previewing = JSON.parse(PREVIEW_POLICY.replaceAll('BUCKET', bucket.name)).Statement
    const preview = await minio.user(readsBase ? [...previewing, reading] : previewing)
    const reader = plansProduction ? await minio.user([reading]) : {}
    const roles: Record<string, object> = { preview, reader, production: minio.env }
    const visits: string[] = []
    const hooks: Record<string, () => Promise<unknown>> = {}
    const { url } = await serve(async ({ url }) => {
      const [, kind, name = ''] = url.pathname.split('/')
      if (kind === 'site') {
        visits.push(name)
        return { status: live().includes(name) ? 200 : 404 }
      }
      await hooks[name]?.()
      const lines = Object.entries(roles[name]!).map((pair) => `${pair.join('=')}\n`)
      return { status: 200, body: lines.join('') }
    })
    const script = '#!/bin/sh\ncurl --fail --silent "$1"\n'
    const project = new Project(
      {
        'infra/main.tf': bucket.backend('prod.tfstate') + cloud.resource('site'),
        'infra/url.tf': `output "url" { value = "${url}/site/\${terraform.workspace}" }`,
        'smoke-test': script,
        'integration-tests': script,
      },
      { tools: ['terraform', 'node-24'], git: true },
    )
    for (const name of ['smoke-test', 'integration-tests']) chmodSync(project.path(name), 0o755)
    const prefixed = (prefix: string, keys: object) =>
      Object.fromEntries(Object.entries(keys).map(([name, value]) => [prefix + name, value]))
    const options = {
      env: { LOG_IN_URL: `${url}/role`, AWS_ENDPOINT_URL: minio.url },
      vars: { PREVIEW_ROLE: 'preview', PRODUCTION_PLAN_ROLE: 'reader', PRODUCTION_ROLE: 'production' },
      secrets: {
        MAYFLY_SNAPSHOT_KEY: Buffer.alloc(32, 'key').toString('base64'),
        JSON_KEY: JSON.stringify({ scopes: [{ name: 'storage' }] }, null, 2),
        ...prefixed('PREVIEW_', preview),
        ...prefixed('READ_ONLY_', reader),
      },
    }
    const run = (name: string, event: GitHubEvent | string, replace?: Record<string, string>) => {
      const file = name === 'README.md' ? name : `examples/workflows/${name}`
      const given = typeof event === 'string' ? github.plainEvent(event) : event
      return runWorkflow(project, github, file, given, { ...options, replace })
    }
    return { bucket, github, project, visits, hooks, run, live }
  }

  test.concurrent('environments come and go with their pull request or job', async () => {
    const { bucket, github, project, visits, run, live } = await repository()
    await succeeded(run('README.md', github.open(1), LOG_IN))
    expect([live(), visits]).toEqual([['pr-1'], ['pr-1']])
    const { runId } = await succeeded(run('test-environment.yml', github.push(1)))
    expect([live(), visits]).toEqual([['pr-1'], ['pr-1', `run-${runId}`]])
    await succeeded(run('README.md', github.close(1), LOG_IN))
    expect(github.comments(1).map(({ body }) => body)).toEqual([expect.stringContaining('Destroyed')])

    // Not every module has a URL.
    project.remove('infra/url.tf')
    await succeeded(run('preview.yml', github.open(2)))
    expect(live()).toEqual(['pr-2'])
    await succeeded(run('preview.yml', github.close(2)))
    expect([live(), await bucket.list()]).toEqual([[], []])
  })

  test.concurrent(
    "only a permitted command gets the log-in, and deploys the pull request's code",
    async () => {
      const { github, project, hooks, run, live } = await repository()
      project.write({ 'infra/added.tf': 'output "added" { value = "by the pull request" }' })
      github.open(1, { head: project.commit() })
      project.git('update-ref', 'refs/pull/1/merge', 'HEAD')
      project.git('reset', '--hard', 'HEAD~')
      const say = (login: string) =>
        run('comments.yml', github.commentEvent(1, '/mayfly deploy', { login, type: 'User' }))
      let logIns = 0
      hooks.preview = async () => logIns++

      const { output } = await succeeded(say('outsider'))
      expect(output).toContain('skip-reason=not-allowed')
      expect([logIns, live()]).toEqual([0, []])

      github.roles.set('developer', 'write')
      await succeeded(say('developer'))
      expect([logIns, live()]).toEqual([1, ['pr-1']])
      expect(github.comments(1).at(-1)!.body).toContain('by the pull request')
    },
  )

  test.concurrent('each sweep destroys only the preview whose close was lost', async () => {
    const { bucket, github, visits, run, live } = await repository()
    await succeeded(run('preview.yml', github.open(1)))
    await succeeded(run('README.md', github.open(2), LOG_IN))
    expect(visits).toEqual(['pr-1', 'pr-2'])

    github.close(1)
    const { output } = await succeeded(run('sweep-matrix.yml', 'schedule'))
    expect(output.match(/Matrix: .*/g)?.sort()).toEqual(['Matrix: map[id:pr-1]', 'Matrix: map[id:pr-2]'])
    expect(live()).toEqual(['pr-2'])
    github.close(2)
    await succeeded(run('sweep.yml', 'schedule'))
    expect([live(), await bucket.list()]).toEqual([[], []])
  })

  test.concurrent('production gets only an approved plan, and drift is a failure', async () => {
    const { project, hooks, run, live } = await repository({ plansProduction: true })
    const elsewhere = project.copy({ env: minio.env })
    elsewhere.write({ 'infra/by-hand.tf': 'resource "terraform_data" "by_hand" {}' })
    hooks.production = () => elsewhere.applyBase({ cwd: 'infra' })
    const refused = await run('approved-apply.yml', 'push')
    expect(refused.output).toContain('failure-reason=plan-changed')
    expect(refused.code).toBe(1)

    const drifted = await run('drift.yml', 'schedule')
    // act may lose what a step prints just before it fails.
    expect(drifted.output).toContain('summary=Plan: 1 to destroy.')
    expect(drifted.output).toContain('Failure - Main echo "Production has drifted.')
    expect(drifted.code).toBe(1)

    delete hooks.production
    await succeeded(run('approved-apply.yml', 'push'))
    await succeeded(run('drift.yml', 'schedule'))
    expect(live()).toEqual(['default'])
  })

  test.concurrent('the monorepo copies only the app whose source has changed', async () => {
    // Unlike the other examples' credentials, these may read the base states.
    const { bucket, github, project, run } = await repository({ readsBase: true })
    cpSync(join(ROOT, 'examples/stack'), project.path('stack'), { recursive: true })
    project.write({ 'smoke-test': '#!/bin/sh\necho "Testing $1"\n' })
    for (const [unit, name] of Object.entries({ network: 'name', database: 'host' })) {
      const main = `${bucket.backend(`${unit}/terraform.tfstate`)}output "${name}" { value = "shared" }`
      await new Project({ 'main.tf': main }, { env: minio.env }).applyBase()
    }
    const base = await bucket.objects()
    const settings = { ...ON_MINIO, 'acme-states': bucket.name }

    const opened = github.open(1, { files: ['src/index.js'] })
    const { output } = await succeeded(run('monorepo.yml', opened, settings))
    expect(output).toContain('| Testing https://pr-1.shop.example')
    expect(await bucket.list('mayfly/states')).toEqual([expect.stringContaining('app/terraform.tfstate')])
    await succeeded(run('monorepo.yml', github.close(1), settings))
    expect(await bucket.objects()).toEqual(base)
  })

  test.concurrent('the stack comes up and goes', async () => {
    const { bucket, github, project, run } = await repository({ bucketName: 'acme-states' })
    cpSync(join(ROOT, 'examples/stack'), project.path('stack'), { recursive: true })
    project.write({ 'smoke-test': '#!/bin/sh\necho "Testing $1"\n' })

    const { output } = await succeeded(run('stack.yml', github.open(1), ON_MINIO))
    expect(output).toContain('| Testing https://pr-1.shop.example')
    expect(await bucket.list('mayfly/states')).toHaveLength(3)
    const closed = github.close(1)
    // A late event does nothing, and so gives the next step no results to read.
    github.reopen(1)
    const late = await succeeded(run('stack.yml', closed, ON_MINIO))
    expect(late.output).toContain('skip-reason=superseded')
    await succeeded(run('stack.yml', github.close(1), ON_MINIO))
    expect(await bucket.list()).toEqual([])
  })
})
