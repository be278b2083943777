import { beforeAll, beforeEach, expect, jest, test } from '@jest/globals'
import { Account, AWS_TOOLS, close, collisionsOf, deploy, statusOf } from '../support/account.js'
import { describeWith, runCli } from '../support/index.js'
import { firstRelease } from '../support/released.js'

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
  beforeAll(async () => void (account = await Account.start()))
  beforeEach(() => account.moto.reset())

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
      [2, await account.limitedCredentials(), 'it was never checked'],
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
})
