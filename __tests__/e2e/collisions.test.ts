import { beforeAll, beforeEach, expect, jest, test } from '@jest/globals'
import { shopFiles } from '../names/aws-shop.js'
import { partialBackend } from '../setup/layouts.js'
import { Account, AWS_TOOLS, close, collisionsOf, deploy, statusOf } from '../support/account.js'
import { type GitHubEvent, startGitHub } from '../support/github.js'
import { atEnd, describeWith, hclLines, runCli, succeeded, synchronize } from '../support/index.js'
import type { Env } from '../support/process.js'
import { firstRelease } from '../support/released.js'
import { followNextSteps, runWorkflow } from '../support/workflows.js'

jest.setTimeout(1_800_000)

const TOPIC = 'resource "aws_sns_topic" "events" {\n  name = "shop-events"\n}\n'
const TRUST = `jsonencode({ Version = "2012-10-17", Statement = [{ Effect = "Allow", Action = "sts:AssumeRole", Principal = { Service = "ec2.amazonaws.com" } }] })`
const role = (label: string, name: string) =>
  `resource "aws_iam_role" "${label}" {\n  ${name}\n  assume_role_policy = ${TRUST}\n}\n`
const inlinePolicy = (label: string, of: string) => `
resource "aws_iam_role_policy" "${label}" {
  name   = "access"
  role   = ${of}
  policy = jsonencode({ Version = "2012-10-17", Statement = [{ Effect = "Allow", Action = "s3:GetObject", Resource = "*" }] })
}
`

describeWith([...AWS_TOOLS], 'name collisions on AWS', () => {
  let account: Account
  let limited: Env
  beforeAll(async () => {
    account = await Account.start()
    limited = await account.limitedCredentials()
  })
  beforeEach(async () => {
    await account.moto.reset()
    for (const key of await account.bucket.list()) await account.bucket.remove(key)
  })

  test('a fixed name is refused beside one with the ID, on a shared role, and for a type with no row', async () => {
    const main = `${TOPIC}
resource "aws_sns_topic" "own" { name = "alerts-\${terraform.workspace}" }
resource "aws_sns_topic" "hashed" { name = "jobs-\${substr(sha1(terraform.workspace), 0, 6)}" }
resource "aws_glue_catalog_database" "sales" { name = "sales" }
resource "random_id" "state_only" { byte_length = 4 }
data "aws_iam_role" "shared" { name = "shared" }
${inlinePolicy('shared', 'data.aws_iam_role.shared.name')}`
    // The role and one more topic belong to another root module.
    const other = `${role('shared', 'name = "shared"')}resource "aws_sns_topic" "audit" { name = "audit" }`
    await account.checkout({ 'main.tf': other }, { key: 'other.tfstate' }).applyBase()
    await account.checkout({ 'main.tf': main }).applyBase()
    const [production, store] = [await account.moto.objects(), await account.bucket.objects()]
    const project = account.checkout({
      'main.tf': `${main}resource "aws_sns_topic" "new" { name = "audit" }\n`,
    })
    const expected = {
      'aws_sns_topic.events': 'the base state has it',
      'aws_sns_topic.new': 'it exists already',
      'aws_glue_catalog_database.sales': 'the base state has it',
      'aws_iam_role_policy.shared': 'the base state has it',
    }

    const planned = await deploy(project, 1, { command: 'plan' })
    expect(statusOf(planned)).toBe('planned')
    expect(collisionsOf(planned)).toEqual(expected)
    expect(planned.warnings.join()).toContain('An apply will fail with name-collision')
    expect(planned.warnings.join()).not.toContain('hashed')

    const refused = await deploy(project, 1, { cleanup: 'on-failure' })
    expect(refused.outputs['failure-reason']).toBe('name-collision')
    expect(JSON.parse(refused.outputs['name-collisions']!)).toContainEqual({
      directory: '.',
      address: 'aws_sns_topic.events',
      attribute: 'name',
      value: 'shop-events',
      evidence: 'the base state has it',
    })
    expect(await account.moto.objects()).toEqual(production)
    expect(await account.bucket.objects()).toEqual(store)
  })

  test('what the first release took over is spared, whether or not the base state can be read', async () => {
    const clashing = [1, 2, 3, 4, 5].map((number) => role(`r${number}`, `name = "role-${number}"`)).join('')
    const own = 'resource "aws_sns_topic" "own" { name = "alerts-${terraform.workspace}" }\n'
    const checkout = () => account.checkout({ 'main.tf': TOPIC + clashing + own }, { key: 'red.tfstate' })
    await checkout().applyBase()
    const production = await account.moto.objects()
    for (const [number, env, why] of [
      [1, {}, 'the base state has it'],
      [2, limited, 'it was never checked'],
    ] as const) {
      const red = await deploy(checkout(), number, {}, { action: firstRelease() })
      expect(red.outputs['failure-reason']).toBe('apply-failed')
      expect(await account.moto.objects()).toContain(`sns topic alerts-pr-${number}`)

      const destroyed = await close(checkout(), number, {}, { env })
      expect(statusOf(destroyed)).toBe('destroyed')
      expect(destroyed.warnings.join()).toMatch(new RegExp(`- aws_sns_topic.events: .*${why}`))
      expect(await account.moto.objects()).toEqual(production)
    }
  })

  test('an ID that is a workspace of the base module is refused', async () => {
    const main = 'resource "aws_sns_topic" "events" { name = "events-${terraform.workspace}" }\n'
    const project = account.checkout({ 'main.tf': main }, { key: 'workspaces.tfstate' })
    await project.terraform(['init'])
    await project.terraform(['workspace', 'new', 'demo'])
    await project.terraform(['apply', '-auto-approve'])
    const store = await account.bucket.objects()

    const refused = await runCli(project, ['apply', '--environment-id', 'demo', '--json'])
    expect(JSON.parse(refused.stdout)['failure-reason']).toBe('not-isolated')
    expect(refused.stderr).toContain('demo is also a workspace of the root module')
    expect(await account.moto.objects()).toEqual(['sns topic events-demo'])
    expect(await account.bucket.objects()).toEqual(store)
  })

  test('generated names, and fixed ones inside them, get no warning', async () => {
    const main = `
variable "name" { default = null }
resource "aws_sns_topic" "events" {
  name        = var.name
  name_prefix = "events-"
}
${role('task', 'name_prefix = "task-"')}${inlinePolicy('own', 'aws_iam_role.task.id')}`
    const applied = await deploy(account.checkout({ 'main.tf': main }, { key: 'prefix.tfstate' }), 1)
    expect(statusOf(applied)).toBe('applied')
    expect(applied.warnings).toEqual([])
    expect(applied.log).not.toContain('look-up')
  })

  test("in an account of their own, the first preview has production's names and the second is refused", async () => {
    const place = { account: '222222222222' }
    const main = `${TOPIC}resource "aws_glue_catalog_database" "sales" { name = "sales" }\n`
    const key = 'accounts.tfstate'
    await account.checkout({ 'main.tf': main }, { key }).applyBase()
    const checkout = () =>
      account.checkout({ 'main.tf': main, 'provider.tf': account.moto.provider(place) }, { key })

    const first = await deploy(checkout(), 11)
    expect(statusOf(first)).toBe('applied')
    expect(first.warnings).toEqual([
      expect.stringContaining('gives aws_sns_topic.events the same name in every environment'),
    ])
    const second = await deploy(checkout(), 12)
    expect(collisionsOf(second)).toEqual({
      'aws_sns_topic.events': 'the environment pr-11 has it',
      'aws_glue_catalog_database.sales': 'the environment pr-11 has it',
    })

    // Told to share the topic, they do, and the last one to close deletes it.
    const sharing = { allow: 'fixed-names', 'skip-resources': 'aws_glue_*' }
    expect(statusOf(await deploy(checkout(), 12, sharing))).toBe('applied')
    const spared = await close(checkout(), 11)
    expect(spared.warnings).toEqual([
      expect.stringContaining('- aws_sns_topic.events: the environment pr-12 has it'),
    ])
    expect(await account.moto.objects(place)).toEqual(['sns topic shop-events'])
    expect(statusOf(await close(checkout(), 12))).toBe('destroyed')
    expect(await account.moto.objects(place)).toEqual([])
    expect(await account.moto.objects()).toEqual(['glue database sales', 'sns topic shop-events'])
  })

  describeWith(['act', 'node-24'], 'the workflow that setup writes, run by act', () => {
    test('gives fixed names and a partial backend a working preview in the first run', async () => {
      const { bucket, moto } = account
      const resources = () => 'resource "aws_sns_topic" "orders" {\n  name = "orders"\n}\n'
      const files = {
        ...partialBackend({ settings: (key) => hclLines(bucket.settings(key)), resources }),
        'infra/provider.tf': moto.provider(),
      }
      const project = account.checkout(files, { tools: ['terraform', 'node-24'], git: true })
      for (const name of ['backend.tf', 'provider.tf']) project.remove(name)
      const base = project.copy()
      await base.terraform(['init', '-backend-config=config/dev.s3.tfbackend'], { cwd: 'infra' })
      await base.terraform(['apply', '-auto-approve'], { cwd: 'infra' })
      const before = [await moto.objects(), await bucket.objects()]

      const shown = await succeeded(runCli(project, ['setup'], { cwd: 'infra' }))
      expect(shown.stdout).toMatch(/infra\/main\.tf:1: .*same name[^]*unique-names: true[^]*Add --write/)
      expect(project.exists('.github')).toBe(false)
      const write = ['setup', '--write', '--json', '--action', 'OWNER/mayfly@v1']
      const report = JSON.parse((await succeeded(runCli(project, write))).stdout)
      const options = await followNextSteps(report['next-steps'], account.minio)
      const github = await startGitHub()
      atEnd(() => github.stop())
      const run = (event: GitHubEvent) =>
        succeeded(runWorkflow(project, github, '.github/workflows/mayfly-preview.yml', event, options))

      await run(github.open(1))
      expect(await moto.objects()).toEqual(['sns topic orders', 'sns topic orders-pr-1'])
      await run(github.close(1))
      expect([await moto.objects(), await bucket.objects()]).toEqual(before)
    })
  })

  test('a module that knows nothing of previews is refused, gets its own names, and leaves exactly production behind', async () => {
    const { moto, bucket } = account
    const checkout = () => account.checkout(shopFiles())
    await checkout().applyBase()
    const [production, store] = [await moto.objects(), await bucket.objects()]

    const refused = await deploy(checkout(), 1)
    expect(refused.outputs).toMatchObject({ status: 'failed', 'failure-reason': 'name-collision' })
    const found = collisionsOf(refused)
    expect(found).toMatchObject({
      'aws_sqs_queue.orders': 'the base state has it',
      'aws_sns_topic.events': 'the base state has it',
      'aws_ecs_cluster.main': 'the base state has it',
      'aws_cloudwatch_event_rule.nightly': 'the base state has it',
      'module.service["cart"].aws_iam_role.task': 'the base state has it',
    })
    // These are inside what the environment would make itself.
    expect(Object.keys(found).join()).not.toMatch(/security_group|aws_subnet|aws_iam_role_policy\.|s3_object/)
    expect(refused.annotations).toContainEqual(
      expect.objectContaining({
        file: 'events.tf',
        line: '2',
        message: expect.stringContaining('shop-orders'),
      }),
    )
    expect(refused.summary).toMatch(/unique-names[^]*skip-resources[^]*fixed-names/)

    const blind = await deploy(checkout(), 1, {}, { env: limited })
    expect(blind.outputs['failure-reason']).toBe('name-collision')
    expect(collisionsOf(blind)).toMatchObject({
      'aws_sqs_queue.orders': 'it exists already',
      'aws_sns_topic.events': 'it exists already',
      'aws_ecs_cluster.main': 'it exists already',
      'aws_cloudwatch_event_rule.nightly': 'it exists already',
    })
    expect(await moto.objects()).toEqual(production)

    const unique = { 'unique-names': true }
    const project = checkout()
    const files = project.files()
    const [first, second] = await Promise.all([
      deploy(project, 1, unique),
      deploy(checkout(), 2, unique, { env: limited }),
    ])
    expect([statusOf(first), statusOf(second)]).toEqual(['applied', 'applied'])
    expect(first.warnings).toEqual([])
    expect(first.outputs['name-collisions']).toBe('[]')
    expect(first.outputs.queue_url).toMatch(/\/shop-orders-pr-1$/)
    expect(first.summary).toContain('shop-payments-pr-1.fifo')
    expect(project.files()).toEqual(files)
    const all = await moto.objects()
    expect(all).toHaveLength(3 * production.length)
    expect(all).toEqual(expect.arrayContaining([...production, 'sqs queue shop-payments-pr-2.fifo']))
    // The log group's name is built on the topic's, and follows it.
    expect(all.join('\n')).toMatch(/\/sns\/shop-events-pr-2\/deliveries$/m)

    const pushed = await deploy(checkout(), 1, unique, { event: synchronize(1) })
    expect(statusOf(pushed)).toBe('applied')
    expect(pushed.outputs).toMatchObject({ 'to-add': '0', 'to-change': '0', 'to-destroy': '0' })

    const plan = ['terraform', 'plan', '-detailed-exitcode']
    const exec = runCli(checkout(), ['exec', '--environment-id', 'pr-1', '--', ...plan], {
      env: { GITHUB_REPOSITORY: 'acme/shop' },
    })
    expect((await succeeded(exec)).stdout).toContain('No changes')

    const closes = await Promise.all([close(checkout(), 1), close(checkout(), 2, {}, { env: limited })])
    expect(closes.map(statusOf)).toEqual(['destroyed', 'destroyed'])
    expect(closes.flatMap(({ warnings }) => warnings)).toEqual([])
    expect(await moto.objects()).toEqual(production)
    expect(await bucket.objects()).toEqual(store)
  })
})
