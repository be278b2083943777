import { cpSync } from 'node:fs'
import { join } from 'node:path'
import { beforeAll, expect, test } from '@jest/globals'
import { ROOT } from '../../scripts/root.js'
import {
  type Bucket,
  closed,
  describeWith,
  type Minio,
  opened,
  Project,
  runAction,
  runCli,
  startMinio,
  succeeded,
} from '../support/index.js'

const STACK = { 'working-directory': 'live/*' }

function statuses(outputs: Record<string, string>) {
  const results: Record<string, { status: string }> = JSON.parse(outputs.results!)
  return Object.entries(results).map(([name, { status }]) => `${name} ${status}`)
}

describeWith(['terraform', 'terragrunt', 'minio'], 'the Terragrunt example', () => {
  let minio: Minio
  let bucket: Bucket
  let production: Record<string, string>

  function example(name = bucket.name, env = {}) {
    const project = new Project(
      {},
      {
        tools: ['terraform', 'terragrunt'],
        env: {
          ...minio.env,
          STATE_BUCKET: name,
          STATE_ENDPOINT: minio.url,
          AWS_ENDPOINT_URL: minio.url,
          ...env,
        },
      },
    )
    cpSync(join(ROOT, 'examples/terragrunt'), project.dir, { recursive: true })
    return project
  }

  beforeAll(async () => {
    minio = await startMinio()
    bucket = await minio.bucket()
    const args = ['run', '--all', '--non-interactive', '--working-dir', 'live', '--', 'apply']
    await succeeded(example().start('terragrunt', args).done)
    production = await bucket.objects()
    expect(Object.keys(production)).toHaveLength(3)
  })

  test('is planned, applied, and destroyed from another machine, and leaves the bucket and the checkout as they were', async () => {
    // Either would make Terragrunt read production's outputs straight from the bucket.
    const project = example(bucket.name, {
      TG_DEPENDENCY_FETCH_OUTPUT_FROM_STATE: 'true',
      TG_EXPERIMENT_MODE: 'true',
    })
    const files = project.files()

    const plan = await runAction(project, { command: 'plan', ...STACK }, { event: opened(7) })
    expect(plan.errors).toEqual([])
    expect(statuses(plan.outputs)).toEqual([
      'live/network planned',
      'live/database waiting',
      'live/app waiting',
    ])
    expect(await bucket.objects()).toEqual(production)

    const apply = await runAction(
      project,
      { command: 'apply', 'working-directory': '**' },
      { event: opened(7) },
    )
    expect(apply.errors).toEqual([])
    expect(statuses(apply.outputs)).toEqual([
      'live/network applied',
      'live/database applied',
      'live/app applied',
    ])
    expect(JSON.parse(apply.outputs.results!)['live/app'].outputs).toEqual({
      url: 'https://pr-7.example.com',
      database: 'database-pr-7.network-pr-7.internal',
    })
    expect(await bucket.objects()).toMatchObject(production)
    expect(await bucket.list('mayfly/states')).toEqual(
      ['app', 'database', 'network'].map(
        (unit) => `mayfly/states/${unit}/terraform.tfstate/pr-7/mayfly.tfstate`,
      ),
    )
    expect(project.files()).toEqual(files)

    const elsewhere = project.copy()
    for (const folder of ['modules', 'live/app', 'live/database']) elsewhere.remove(folder)
    const left = elsewhere.files()
    const list = await runAction(elsewhere, { command: 'list', ...STACK })
    expect(JSON.parse(list.outputs.environments!)).toMatchObject([{ id: 'pr-7', status: 'ready' }])
    const script =
      'test ! -e terragrunt.hcl && terraform plan -detailed-exitcode >&2 && terraform output -json'
    const flags = ['--working-directory', '**', '--environment-id', 'pr-7']
    const exec = await succeeded(
      runCli(elsewhere, ['exec', ...flags, '--', 'sh', '-c', script], {
        env: { GITHUB_REPOSITORY: 'acme/shop' },
      }),
    )
    expect(exec.stderr.match(/No changes/g)).toHaveLength(3)
    expect(exec.stdout).toContain('https://pr-7.example.com')
    const destroy = await runAction(
      elsewhere,
      { command: 'destroy', ...STACK, component: '**' },
      { event: closed(7) },
    )
    expect(destroy.errors).toEqual([])
    expect(destroy.outputs).toMatchObject({ status: 'destroyed', 'to-destroy': '3' })
    expect(await bucket.objects()).toEqual(production)
    expect(elsewhere.files()).toEqual(left)
  })

  test('reads a folder outside the stack, and neither applies nor destroys it', async () => {
    const project = example()
    const mayfly = async (command: string, unit: string, ...more: string[]) => {
      const args = [
        command,
        '--working-directory',
        `live/${unit}`,
        '--environment-id',
        'demo',
        '--json',
        ...more,
      ]
      return JSON.parse((await runCli(project, args)).stdout)
    }
    expect(await mayfly('plan', 'database', '--remote-state', 'all')).toMatchObject({
      'failure-reason': 'plan-failed',
    })
    expect((await mayfly('apply', 'database')).host).toBe('database-demo.network-production.internal')
    expect(await bucket.list('mayfly/states')).toEqual([
      'mayfly/states/database/terraform.tfstate/demo/mayfly.tfstate',
    ])

    // The copy of another component is found in the ledger.
    expect((await mayfly('apply', 'app')).database).toBe('database-demo.network-production.internal')
    expect((await mayfly('apply', 'app', '--remote-state-exclude', 'database')).database).toBe(
      'database-production.network-production.internal',
    )
    expect((await mayfly('destroy', '*')).status).toBe('destroyed')
    expect(await bucket.objects()).toEqual(production)
  })

  test('gets a new bucket from Terragrunt where remote_state passes flags, and has its applied half destroyed in reverse', async () => {
    const project = example('fresh')
    const skipped = ['versioning', 'ssencryption', 'root_access', 'enforced_tls', 'public_access_blocking']
    project.write({
      'live/root.hcl': project
        .read('live/root.hcl')
        .replace(/ {2}generate = \{[^}]*\}\n/, '')
        .replace(
          'use_lockfile = true',
          `use_lockfile = true\n${skipped.map((name) => `skip_bucket_${name} = true`).join('\n')}`,
        ),
      'modules/network/backend.tf': 'terraform {\n  backend "s3" {}\n}\n',
      'modules/database/backend.tf': 'terraform {\n  backend "s3" {}\n}\n',
      'modules/app/backend.tf': 'terraform {\n  backend "s3" {}\n}\n',
      'modules/app/broken.tf': 'output "broken" { value = tonumber(var.network) }\n',
      // Terragrunt cannot render this before the network has outputs.
      'live/database/terragrunt.hcl': project
        .read('live/database/terragrunt.hcl')
        .replace(/inputs = ([^]*)/, 'inputs = merge({}, $1)\n'),
    })
    const apply = await runAction(
      project,
      { command: 'apply', ...STACK, cleanup: 'always' },
      { env: { TG_BACKEND_BOOTSTRAP: 'true' }, runId: 5 },
    )
    expect(statuses(apply.outputs)).toEqual([
      'live/network applied',
      'live/database applied',
      'live/app failed',
    ])
    expect(apply.annotations).toContainEqual(expect.objectContaining({ file: 'modules/app/broken.tf' }))
    expect(JSON.parse(apply.outputs.results!)['live/database'].outputs.host).toBe(
      'database-run-5.network-run-5.internal',
    )
    expect(apply.post!.code).toBe(0)
    expect(apply.post!.log.match(/(?<=\bDestroy the resources of )live\/\w+/g)).toEqual([
      'live/database',
      'live/network',
    ])
    expect(await minio.mc(['ls', '--recursive', 'minio/fresh'])).toBe('')
  })
})
