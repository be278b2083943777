import {
  closed,
  describeWith,
  hclLines,
  type Minio,
  opened,
  Project,
  runAction,
  startMinio,
  synchronize,
  toolVersion,
} from '../support/index.js'

const SITE = `
variable "environment_id" { default = "production" }
variable "release" { default = "1" }
resource "terraform_data" "site" { input = "\${var.environment_id}-v\${var.release}" }
output "site" { value = terraform_data.site.output }
output "workspace" { value = terraform.workspace }
output "url" { value = "https://\${var.environment_id}.shop.example" }
`

describeWith(['terraform', 'opentofu', 'minio'], 'a preview on S3', () => {
  let minio: Minio
  beforeAll(async () => {
    minio = await startMinio()
  })

  test.each(['terraform', 'opentofu'] as const)(
    'with %s, a pull request gets a state of its own and leaves no trace',
    async (tool) => {
      const bucket = await minio.bucket()
      const production = new Project(
        { 'infra/main.tf': bucket.backend('shop/prod.tfstate', tool) + SITE },
        { tools: [tool], env: minio.env },
      )
      await production.applyBase({ cwd: 'infra' })
      const [objects, bytes] = [await bucket.objects(), await bucket.get('shop/prod.tfstate')]

      // These credentials cannot so much as read production's state.
      const env = await minio.user([
        { Effect: 'Allow', Action: ['s3:ListBucket'], Resource: [`arn:aws:s3:::${bucket.name}`] },
        {
          Effect: 'Allow',
          Action: ['s3:GetObject', 's3:PutObject', 's3:DeleteObject'],
          Resource: [`arn:aws:s3:::${bucket.name}/mayfly*`],
        },
      ])
      const project = production.copy({ env })
      const files = project.files()
      const inputs = { tool, 'working-directory': 'infra', comment: 'none' }
      const key = 'mayfly/states/shop/prod.tfstate/pr-42/mayfly.tfstate'

      const apply = await runAction(project, { ...inputs, command: 'apply' }, { event: opened(42) })
      expect(apply.errors).toEqual([])
      expect(apply.warnings.filter((warning) => !/pins/.test(warning))).toEqual([])
      expect(apply.outputs).toMatchObject({
        status: 'applied',
        'environment-id': 'pr-42',
        'environment-ready': 'true',
        'environment-url': 'https://pr-42.shop.example',
        'state-location': `s3://${bucket.name}/${key}`,
        'terraform-version': toolVersion(tool),
        'to-add': '1',
        site: 'pr-42-v1',
        workspace: 'pr-42',
      })
      const groups = apply.commands.filter(({ name }) => name === 'group').map(({ value }) => value)
      expect(groups).toEqual(expect.arrayContaining(['Initialise infra', 'Plan infra', 'Apply infra']))
      expect(apply.log).toContain('terraform_data.site: Creation complete')
      expect(apply.summary).toContain('terraform_data.site')
      expect(JSON.parse(await bucket.get(key)).outputs.site.value).toBe('pr-42-v1')
      expect(project.files()).toEqual(files)
      expect(project.exists('infra/.terraform')).toBe(false)

      const deployed = await bucket.objects('mayfly/states')
      const plan = await runAction(
        project,
        { ...inputs, command: 'plan', variables: 'release: 2' },
        { event: synchronize(42) },
      )
      expect(plan.outputs).toMatchObject({ status: 'planned', 'to-add': '0', 'to-change': '1' })
      expect(await bucket.objects('mayfly/states')).toEqual(deployed)

      const elsewhere = project.copy()
      const destroy = await runAction(elsewhere, { ...inputs, command: 'destroy' }, { event: closed(42) })
      expect(destroy.outputs).toMatchObject({ status: 'destroyed', 'to-destroy': '1' })
      expect(await bucket.objects()).toEqual(objects)
      expect(await bucket.get('shop/prod.tfstate')).toBe(bytes)
      expect(elsewhere.files()).toEqual(files)
    },
  )

  test('a partial backend is put together from files and inputs, and no secret gets out', async () => {
    const bucket = await minio.bucket()
    await bucket.put('env:/staging/app.tfstate', 'not even a state')
    const objects = await bucket.objects()
    const { AWS_ACCESS_KEY_ID: access, AWS_SECRET_ACCESS_KEY: secret } = minio.env
    const password = 'correct-horse-battery'
    const project = new Project({
      'main.tf': `terraform {\n  backend "s3" {}\n}\nvariable "password" { sensitive = true }\n${SITE}
        resource "terraform_data" "database" { input = { password = var.password } }`,
      'store.hcl': `\uFEFF${hclLines(bucket.settings('wrong.tfstate'))}`.replaceAll('\n', '\r\n'),
      'key.json': '\uFEFF{ "key": "app.tfstate" }\r\n',
    })
    const options = { event: opened(42), env: { RUNNER_DEBUG: '1' } }
    const inputs = {
      'backend-config-files': 'store.hcl\nkey.json',
      'backend-config': `access_key=${access}\nsecret_key=${secret}`,
      variables: `password = "${password}"`,
      workspace: 'staging',
      'state-prefix': 'previews',
      comment: 'none',
    }

    const apply = await runAction(project, { ...inputs, command: 'apply' }, options)
    const key = 'previews/workspaces/env:/staging/app.tfstate/pr-42/staging/mayfly.tfstate'
    expect(apply.errors).toEqual([])
    expect(apply.outputs).toMatchObject({
      workspace: 'staging',
      site: 'pr-42-v1',
      'state-location': `s3://${bucket.name}/${key}`,
    })
    const added = (await bucket.list()).filter((name) => !(name in objects))
    expect(added).toContain(key)
    expect(added.filter((name) => !name.startsWith('previews/'))).toEqual([])
    const record = await bucket.get(added.find((name) => name.startsWith('previews/ledger/'))!)

    const destroy = await runAction(project, { ...inputs, command: 'destroy' }, options)
    expect(destroy.outputs.status).toBe('destroyed')
    expect(await bucket.objects()).toEqual(objects)

    // The debug log has every command line, and would show a secret in one as asterisks.
    const debug = [...apply.commands, ...destroy.commands].filter(({ name }) => name === 'debug')
    const args = debug.map(({ value }) => value).join('\n')
    expect(args).toMatch(/^terraform plan .*-var-file=/m)
    expect(args).not.toContain('***')
    const printed = (apply.output + destroy.output).replace(/^::add-mask::.*$/gm, '')
    const shown = [args, record, printed, apply.summary, destroy.summary, JSON.stringify(apply.outputs)]
    for (const hidden of [secret, password]) expect(shown.filter((text) => text.includes(hidden))).toEqual([])
  })

  test('isolate: false works on the base state, creates its workspace, and records nothing', async () => {
    const bucket = await minio.bucket()
    const project = new Project({ 'main.tf': bucket.backend('prod.tfstate') + SITE }, { env: minio.env })
    const files = project.files()

    const apply = await runAction(project, { command: 'apply', isolate: false, workspace: 'live' })
    expect(apply.outputs).toMatchObject({
      status: 'applied',
      site: 'production-v1',
      workspace: 'live',
      'state-location': `s3://${bucket.name}/env:/live/prod.tfstate`,
    })
    expect(apply.outputs['environment-id']).toBeUndefined()
    expect(await bucket.list()).toEqual(['env:/live/prod.tfstate'])
    expect(project.files()).toEqual(files)

    const output = await runAction(
      project,
      { command: 'output', isolate: false },
      { env: { TF_WORKSPACE: 'live' } },
    )
    expect(output.outputs).toMatchObject({ status: 'ok', site: 'production-v1' })
  })
})
