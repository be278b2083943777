import { beforeAll, expect, test } from '@jest/globals'
import { Account, AWS_TOOLS, collisionsOf } from '../support/account.js'
import type { GitHubEvent } from '../support/github.js'
import {
  type Bucket,
  describeWith,
  type Files,
  hclLines,
  type Inputs,
  type Minio,
  Project,
  runCli,
  startMinio,
  type StepResult,
  type TestTool,
} from '../support/index.js'
import { expectEnd, startPreviews } from '../support/previews.js'
import { startGcs } from '../support/stores/gcs.js'

const STACK = { 'working-directory': 'live/*' }
const ONLY_CHANGED = { ...STACK, 'only-changed': true }

/** Each unit with its upstreams. db and cache use the module store, which uses the module label. */
type Units = Record<string, string[]>
const DIAMOND: Units = { net: [], dns: [], db: ['net'], cache: ['net'], api: ['db', 'cache'], web: ['api'] }
const CHAIN: Units = { net: [], db: ['net'], api: ['db', 'net'], web: ['api'] }
const LABEL = 'modules/label/main.tf'
const label = (text: string) => `output "text" { value = "${text}" }\n`

/** A unit's output tells whose state it is, and what it has read: `api@pr-1(db@default(…),…)`. */
function mainOf(name: string, read: string[], resource: string) {
  const usesStore = ['db', 'cache'].includes(name)
  const text = `${name}${usesStore ? '${module.store.text}' : ''}@\${terraform.workspace}`
  return `${usesStore ? 'module "store" { source = "../../modules/store" }' : ''}
${resource}
output "chain" { value = "${text}${read.length > 0 ? `(${read.map((value) => `\${${value}}`).join()})` : ''}" }
`
}

type Layout = (bucket: Bucket, name: string, upstreams: string[], resource: string) => Files

const plain: Layout = (bucket, name, upstreams, resource) => ({
  [`live/${name}/backend.tf`]:
    bucket.backend(name) + upstreams.map((other) => bucket.reader(other, other)).join(''),
  [`live/${name}/main.tf`]: mainOf(
    name,
    upstreams.map((other) => `data.terraform_remote_state.${other}.outputs.chain`),
    resource,
  ),
})

const terragrunt: Layout = (bucket, name, upstreams, resource) => ({
  'live/root.hcl': `remote_state {
  backend  = "s3"
  generate = { path = "backend.tf", if_exists = "overwrite" }
  config = {\n${hclLines(bucket.settings('${basename(get_terragrunt_dir())}'))}}\n}\n`,
  [`live/${name}/terragrunt.hcl`]: `include "root" { path = find_in_parent_folders("root.hcl") }
terraform { source = "../..//units/${name}" }
${upstreams.map((other) => `dependency "${other}" { config_path = "../${other}" }`).join('\n')}
inputs = { ${upstreams.map((other) => `${other} = dependency.${other}.outputs.chain`).join()} }
`,
  [`units/${name}/main.tf`]:
    upstreams.map((other) => `variable "${other}" {}\n`).join('') +
    mainOf(
      name,
      upstreams.map((other) => `var.${other}`),
      resource,
    ),
})

const resultsOf = ({ outputs }: StepResult) => JSON.parse(outputs.results!)

/** `status: reason` by the last part of the folder, of the units that are not shared. */
function copiesOf(step: StepResult) {
  const all = Object.entries<any>(resultsOf(step)).filter(([, { status }]) => status !== 'shared')
  return Object.fromEntries(
    all.map(([folder, { status, reason }]) => [folder.slice(5), `${status}: ${reason}`]),
  )
}

/** Credentials that may write only Mayfly's part of the bucket, and so cannot even lock a base state. */
function previewUser(minio: Minio, { name }: Bucket, readable: string) {
  const arn = `arn:aws:s3:::${name}`
  return minio.user([
    { Effect: 'Allow', Action: ['s3:ListBucket'], Resource: [arn] },
    { Effect: 'Allow', Action: ['s3:GetObject'], Resource: [`${arn}/${readable}`] },
    {
      Effect: 'Allow',
      Action: ['s3:GetObject', 's3:PutObject', 's3:DeleteObject'],
      Resource: [`${arn}/mayfly*`],
    },
  ])
}

/** These units in production, and the steps of pull request 1 on top of them. */
async function startStory(layout: Layout, units: Units, tools: TestTool[]) {
  const [minio, previews] = await Promise.all([startMinio(), startPreviews()])
  const [bucket, { github }] = [await minio.bucket(), previews]
  const files: Files = Object.assign(
    {
      [LABEL]: label(''),
      'modules/store/main.tf': `module "label" { source = "../label" }\n${label('${module.label.text}')}`,
    },
    ...Object.entries(units).map(([name, upstreams]) =>
      layout(bucket, name, upstreams, previews.resource(name)),
    ),
  )
  const production = new Project(files, { tools, env: minio.env })
  if (layout === plain)
    for (const name of Object.keys(units)) await production.applyBase({ cwd: `live/${name}` })
  else expectEnd(await previews.run(production, { ...STACK, command: 'apply', isolate: false }), 'applied')
  const [base, baseThings] = [await bucket.objects(), previews.live()]
  const env = await previewUser(minio, bucket, '*')
  /** Each step has a fresh checkout with no history. */
  const step = (event: GitHubEvent, changes: Files, inputs: Inputs = {}) =>
    previews.run(
      new Project({ ...files, ...changes }, { tools, env }),
      { ...ONLY_CHANGED, command: 'auto', ...inputs },
      { event },
    )
  const things = () => previews.live().filter((name) => !baseThings.includes(name))
  return {
    bucket,
    github,
    base,
    step,
    things,
    push: (changes: Files) => step(github.push(1, undefined, { files: Object.keys(changes) }), changes),
    edit: (file: string) => ({ [file]: `${files[file] as string}output "new" { value = 1 }\n` }),
    expectOnlyWeb: (first: StepResult, changed: string, chain: string) => {
      expectEnd(first, 'applied')
      expect(first.warnings).toEqual([])
      expect(copiesOf(first)).toEqual({ web: `applied: ${changed} changed` })
      expect(resultsOf(first)['live/web'].outputs.chain).toBe(chain)
      expect(resultsOf(first)['live/api']).toMatchObject({
        status: 'shared',
        reason: 'no change affects it',
        outputs: {},
      })
      expect([first.outputs['environment-ready'], things()]).toEqual(['true', ['pr-1-web']])
      const { body } = github.comments(1)[0]!
      expect(body).toContain('uses shared infrastructure')
      expect(body).toMatch(/\["live\/api<br>shared"\][^]* --> /)
    },
    expectCleanClose: async () => {
      expectEnd(await step(github.close(1), {}), 'destroyed')
      expect([await bucket.objects(), previews.live()]).toEqual([base, baseThings])
      expect(github.comments(1).map(({ body }) => body)).toEqual([expect.stringContaining('Destroyed')])
    },
  }
}

describeWith(['terraform', 'minio'], 'only-changed', () => {
  test('copies what each push affects, on top of the shared rest', async () => {
    const story = await startStory(plain, DIAMOND, ['terraform'])
    const { bucket, github, step, push } = story
    const leaf = 'live/web/main.tf'

    const docs = await step(github.open(1, { files: ['README.md'] }), { 'README.md': 'Hello' })
    expectEnd(docs, 'skipped: no-changes')
    expect(copiesOf(docs)).toEqual({})
    expect([await bucket.objects(), github.comments(1)]).toEqual([story.base, []])

    const first = await push(story.edit(leaf))
    story.expectOnlyWeb(
      first,
      leaf,
      'web@pr-1(api@default(db@default(net@default),cache@default(net@default)))',
    )

    const second = await push({ ...story.edit(leaf), [LABEL]: label('2') })
    expectEnd(second, 'applied')
    expect(copiesOf(second)).toEqual({
      db: `applied: ${LABEL} changed`,
      cache: `applied: ${LABEL} changed`,
      api: expect.stringMatching(/^applied: reads live\/(db|cache)$/),
      web: `applied: ${leaf} changed`,
    })
    expect(resultsOf(second)['live/web'].outputs.chain).toBe(
      'web@pr-1(api@pr-1(db2@pr-1(net@default),cache2@pr-1(net@default)))',
    )

    const reverted = await push({})
    expectEnd(reverted, 'applied')
    expect(Object.values(copiesOf(reverted))).toEqual(Array(4).fill('applied: it has a copy already'))
    expect(resultsOf(reverted)['live/web'].outputs.chain).toBe(
      'web@pr-1(api@pr-1(db@pr-1(net@default),cache@pr-1(net@default)))',
    )
    expect(story.things()).toEqual(['pr-1-api', 'pr-1-cache', 'pr-1-db', 'pr-1-web'])
    expect(await bucket.list('mayfly/ledger/')).toHaveLength(1)

    const output = await step(github.event(1, 'edited'), {}, { command: 'output' })
    expect([output.outputs['environment-ready'], resultsOf(output)['live/net'].status]).toEqual([
      'true',
      'shared',
    ])

    await story.expectCleanClose()
  })
})

describeWith(['terraform', 'terragrunt', 'minio'], 'only-changed with Terragrunt', () => {
  test('copies what each push affects, on top of the shared rest', async () => {
    const story = await startStory(terragrunt, CHAIN, ['terraform', 'terragrunt'])
    const leaf = 'units/web/main.tf'

    // The README lies in the folder that every unit's source copies, and affects none of them.
    const changes = { ...story.edit(leaf), 'README.md': 'Hello' }
    const first = await story.step(story.github.open(1, { files: Object.keys(changes) }), changes)
    story.expectOnlyWeb(first, leaf, 'web@pr-1(api@default(db@default(net@default),net@default))')

    // This push also reverts the edit of web.
    const second = await story.push({ [LABEL]: label('2') })
    expectEnd(second, 'applied')
    expect(copiesOf(second)).toEqual({
      db: `applied: ${LABEL} changed`,
      api: 'applied: reads live/db',
      web: 'applied: it has a copy already',
    })
    expect(resultsOf(second)['live/web'].outputs).toEqual({
      chain: 'web@pr-1(api@pr-1(db2@pr-1(net@default),net@default))',
    })
    expect(story.things()).toEqual(['pr-1-api', 'pr-1-db', 'pr-1-web'])
    expect(await story.bucket.list('mayfly/ledger/')).toHaveLength(1)

    await story.expectCleanClose()
  })

  test('notices the files that Terragrunt does not list', async () => {
    const previews = await startPreviews()
    const unit = (name: string, text: string, main = '') => ({
      [`live/${name}/terragrunt.hcl`]: `terraform { source = "../..//code/units/${name}" }\n${text}`,
      [`code/units/${name}/main.tf`]: `terraform {\nbackend "local" { path = "${previews.cloud}/${name}" }\n}\n${main}${label(name)}`,
    })
    const changed = {
      'code/motd.txt': 'Hello',
      'src/lambda/index.js': '',
      'config/dev.yaml': 'size: 1',
    }
    const files = {
      ...changed,
      ...unit('module', '', 'locals { a = file("../../motd.txt") }\n'),
      ...unit('input', 'inputs = { code = "${get_repo_root()}/src/lambda" }'),
      ...unit('chosen', 'locals { a = file("../../config/${get_env("STAGE", "dev")}.yaml") }'),
      ...unit('bystander', 'inputs = { top = get_repo_root(), up = "${get_terragrunt_dir()}/.." }'),
    }
    const project = new Project(files, { tools: ['terraform', 'terragrunt'], git: true })
    const event = previews.github.open(1, { files: ['README.md', ...Object.keys(changed)] })
    const plan = await previews.run(project, { ...ONLY_CHANGED, command: 'plan' }, { event })
    expect(plan.errors).toEqual([])
    expect(copiesOf(plan)).toEqual({
      module: 'planned: code/motd.txt changed',
      input: 'planned: src/lambda/index.js changed',
      chosen: 'planned: config/dev.yaml changed',
    })
  })
})

describeWith(['terraform', 'minio'], 'when something cannot be known', () => {
  let minio: Minio
  beforeAll(async () => void (minio = await startMinio()))

  test('a missing base state gets a copy, and one that may not be read does not', async () => {
    const bucket = await minio.bucket()
    const unit = (name: string) => ({ [`live/${name}/main.tf`]: bucket.backend(name) + label(name) })
    const env = await previewUser(minio, bucket, 'fresh')
    const project = new Project({ ...unit('fresh'), ...unit('closed'), ...unit('app') }, { env, git: true })
    await project.copy({ env: minio.env }).applyBase({ cwd: 'live/closed' })
    const before = await bucket.objects()
    project.write({ 'live/app/new.tf': '' })
    const flags = ['--working-directory', 'live/*', '--depends-on', 'live/app: [live/fresh, live/closed]']
    const { code, output } = await runCli(project, [
      'plan',
      '--environment-id',
      'try',
      '--only-changed',
      '--base-ref',
      'main',
      ...flags,
    ])
    expect(output).toMatch(/live\/fresh +planned .* live\/app needs it, and it has no base state/)
    expect(output).toMatch(/live\/app +waiting .* live\/app\/new\.tf changed/)
    expect(output).toContain('The base state of live/closed could not be read, so it is taken to exist')
    expect(output).not.toContain('Plan live/closed')
    expect([code, await bucket.objects()]).toEqual([0, before])
  })

  test('a copy in a new bucket gets a warning, and by its advice a sweep without the folder finds it', async () => {
    const [known, fresh, previews] = await Promise.all([minio.bucket(), minio.bucket(), startPreviews()])
    const unit = (bucket: Bucket, name: string) => ({
      [`live/${name}/main.tf`]: bucket.backend(name) + previews.resource(name),
    })
    const main = new Project({ ...unit(known, 'net'), ...unit(known, 'dns') }, { env: minio.env })
    const branch = main.copy()
    branch.write(unit(fresh, 'new'))
    const event = previews.github.open(1, { files: ['live/new/main.tf'] })
    const apply = async (inputs: Inputs) => {
      const step = await previews.run(branch, { ...ONLY_CHANGED, command: 'apply', ...inputs }, { event })
      expectEnd(step, 'applied')
      return step.warnings.filter((text) => text.startsWith('Only new units use'))
    }
    expect(await apply({})).toEqual([expect.stringContaining(fresh.name)])
    expect(await apply({ 'always-deploy': 'live/dns' })).toEqual([])
    expect(previews.live()).toEqual(['pr-1-dns', 'pr-1-new'])

    previews.github.close(1)
    expectEnd(await previews.run(main, { ...STACK, command: 'sweep' }), 'ok')
    expect([previews.live(), await known.list(), await fresh.list()]).toEqual([[], [], []])
  })

  test('with a list of files that is cut off, every unit is planned, until a revert', async () => {
    const previews = await startPreviews()
    const event = previews.github.open(1, {
      files: Array.from({ length: 3001 }, (_, index) => `${index}.md`),
    })
    const project = new Project({ 'live/a/main.tf': label('a'), 'live/b/main.tf': label('b') })
    const step = await previews.run(project, { ...ONLY_CHANGED, command: 'plan' }, { event })
    expect(Object.values(copiesOf(step))).toEqual(Array(2).fill('planned: the changed files are not known'))
    expect(step.warnings.join()).toContain('GitHub lists only 3000 of the 3001 files')

    const reverted = previews.github.push(1, undefined, { files: [] })
    expectEnd(
      await previews.run(project, { ...ONLY_CHANGED, command: 'plan' }, { event: reverted }),
      'skipped: no-changes',
    )
    expect(previews.github.comments(1).map(({ body }) => body)).toEqual([
      expect.stringContaining('the changed files affect no root module'),
    ])
  })

  test('on gcs, where a reader creates a missing state, a unit that a copy needs is copied', async () => {
    const [store, previews] = await Promise.all([startGcs(), startPreviews()])
    const backend = (name: string) =>
      `terraform {\n  backend "gcs" {\n${hclLines(store.settings(name))}}\n}\n`
    const reader = `data "terraform_remote_state" "net" {\n  backend = "gcs"\n  config = {\n${hclLines(store.settings('net'))}}\n}\n`
    const files = {
      'live/net/main.tf': backend('net') + label('net'),
      'live/dns/main.tf': backend('dns') + label('dns'),
      'live/app/main.tf': backend('app') + reader + label('${data.terraform_remote_state.net.outputs.text}'),
    }
    const inputs = { ...ONLY_CHANGED, command: 'apply', 'always-deploy': 'live/app' }
    const step = await previews.run(new Project(files, { env: store.env }), inputs, {
      event: previews.github.open(1),
    })
    const keys = Object.keys(await store.dump())
    await store.stop()
    expect(copiesOf(step)).toEqual({
      app: 'applied: always-deploy names it',
      net: expect.stringContaining('applied: live/app needs it, and its base state could not be checked'),
    })
    expect(keys.filter((key) => !key.startsWith('mayfly/') || key.includes('dns'))).toEqual([])
  })
})

describeWith([...AWS_TOOLS], 'the objects of a shared unit', () => {
  let account: Account
  beforeAll(async () => void (account = await Account.start()))

  test('are not the environment’s, until that unit has a copy', async () => {
    const [bucket, previews] = await Promise.all([account.minio.bucket(), startPreviews()])
    const { moto } = account
    const policy = (role: string) => `resource "aws_iam_role_policy" "access" {
  name   = "access"
  role   = ${role}
  policy = jsonencode({ Version = "2012-10-17", Statement = [{ Effect = "Allow", Action = "s3:GetObject", Resource = "*" }] })
}\n`
    const role = `resource "aws_iam_role" "app" {
  name               = "app-\${terraform.workspace}"
  assume_role_policy = jsonencode({ Version = "2012-10-17", Statement = [{ Effect = "Allow", Action = "sts:AssumeRole", Principal = { Service = "ec2.amazonaws.com" } }] })
}
output "role" { value = aws_iam_role.app.name }\n`
    const iam = bucket.backend('iam') + moto.provider() + role
    const project = account.checkout({
      'live/iam/main.tf': iam + policy('aws_iam_role.app.name'),
      'live/app/main.tf':
        bucket.backend('app') +
        moto.provider() +
        bucket.reader('iam', 'iam') +
        policy('data.terraform_remote_state.iam.outputs.role'),
    })
    await project.applyBase({ cwd: 'live/iam' })
    const production = await moto.objects()
    const step = (event: GitHubEvent) =>
      previews.run(project, { ...ONLY_CHANGED, command: 'apply' }, { event })

    const refused = await step(previews.github.open(1, { files: ['live/app/main.tf'] }))
    expectEnd(refused, 'failed: name-collision')
    expect(collisionsOf(refused)).toEqual({ 'aws_iam_role_policy.access': 'the shared unit live/iam has it' })
    expect(await moto.objects()).toEqual(production)

    project.write({ 'live/iam/main.tf': iam })
    expectEnd(
      await step(previews.github.push(1, undefined, { files: ['live/app/main.tf', 'live/iam/main.tf'] })),
      'applied',
    )
  })

  test('get no setting from a copy two units down, and keep one that production has adopted', async () => {
    const [bucket, previews] = await Promise.all([account.minio.bucket(), startPreviews()])
    const { moto } = account
    const policy = (name: string) => `resource "aws_s3_bucket_policy" "closed" {
  bucket = ${name}
  policy = jsonencode({ Version = "2012-10-17", Statement = [{ Effect = "Deny", Principal = "*", Action = "s3:PutObject", Resource = "arn:aws:s3:::orders/*" }] })
}\n`
    const data = `${bucket.backend('data')}${moto.provider()}resource "aws_s3_bucket" "b" { bucket = "orders" }\n${label('${aws_s3_bucket.b.bucket}')}`
    const read = (name: string) => `data.terraform_remote_state.${name}.outputs.text`
    const project = account.checkout({
      'live/data/main.tf': data,
      'live/api/main.tf':
        bucket.backend('api') + bucket.reader('data', 'data') + label(`\${${read('data')}}`),
      'live/app/main.tf':
        bucket.backend('app') + moto.provider() + bucket.reader('api', 'api') + policy(read('api')),
    })
    for (const cwd of ['live/data', 'live/api']) await project.applyBase({ cwd })
    const event = previews.github.open(1, { files: ['live/app/main.tf'] })
    const inputs = { ...ONLY_CHANGED, command: 'auto' }

    const refused = await previews.run(project, inputs, { event })
    expectEnd(refused, 'failed: name-collision')
    expect(collisionsOf(refused)).toEqual({
      'aws_s3_bucket_policy.closed': expect.stringContaining('an object of the shared unit live/data'),
    })

    expectEnd(await previews.run(project, { ...inputs, allow: 'fixed-names' }, { event }), 'applied')
    project.write({ 'live/data/main.tf': data + policy('aws_s3_bucket.b.bucket') })
    await project.applyBase({ cwd: 'live/data' })
    const close = await previews.run(project, inputs, { event: previews.github.close(1) })
    expectEnd(close, 'destroyed')
    expect(close.warnings.join()).toContain('aws_s3_bucket_policy.closed: the shared unit live/data has it')
    await project.terraform(['plan', '-detailed-exitcode'], { cwd: 'live/data' })
  })
})
