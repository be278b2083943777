// Each way in which plain Terraform can land on the base state, and the proof that it stays as it was.
import {
  type Bucket,
  describeWith,
  type Env,
  type Files,
  hclLines,
  Job,
  type Minio,
  opened,
  Project,
  runCli,
  startMinio,
} from '../support/index.js'

const SITE = `resource "terraform_data" "site" { input = terraform.workspace }
output "name" { value = terraform_data.site.output }
`

async function mayfly(project: Project, command: string, args: string[] = [], env?: Env) {
  const id = args.includes('--environment-id') ? [] : ['--environment-id', 'demo']
  const run = await runCli(project, [command, ...id, ...args, '--json'], { env })
  return { ...run, outputs: JSON.parse(run.stdout) }
}

describeWith(['terraform'], 'a base state on the disk', () => {
  let base: Project
  beforeAll(async () => {
    base = new Project({ 'main.tf': SITE })
    await base.applyBase()
    await base.terraform(['workspace', 'new', 'staging'])
    await base.terraform(['apply', '-auto-approve'])
  })

  /** A checkout whose folder holds the states of two workspaces. */
  function checkout(files: Files = {}) {
    const project = base.copy()
    project.write(files)
    return project
  }
  const outsideOurs = (project: Project) =>
    Object.fromEntries(Object.entries(project.files()).filter(([name]) => !name.startsWith('.mayfly/')))

  test('with no backend block, the states in the folder and the own .terraform keep their bytes', async () => {
    const files = base.files()
    const apply = await mayfly(base, 'apply')
    expect(apply.outputs).toMatchObject({ status: 'applied', name: 'demo', 'to-add': 1, 'to-change': 0 })
    expect(apply.outputs['state-location']).toMatch(
      /\/\.mayfly\/states\/terraform\.tfstate\/demo\/terraform\.tfstate$/,
    )
    expect(outsideOurs(base)).toEqual(files)

    expect((await mayfly(base, 'destroy')).outputs.status).toBe('destroyed')
    expect(base.files()).toEqual(files)
    expect(base.exists('.mayfly')).toBe(false)
  })

  test('in a named workspace, where Terraform ignores path, two environments still get a state each', async () => {
    const project = checkout({
      'backend.tf': 'terraform {\n  backend "local" { path = "prod.tfstate" }\n}\n',
    })
    const files = project.files()
    const one = await mayfly(project, 'apply', [
      '--environment-id',
      'Feature/Login',
      '--workspace',
      'staging',
    ])
    const two = await mayfly(project, 'apply', ['--environment-id', 'feature-login'], {
      TF_WORKSPACE: 'staging',
    })
    for (const { outputs } of [one, two]) expect(outputs).toMatchObject({ name: 'staging', 'to-add': 1 })
    expect(one.outputs['environment-id']).toMatch(/^feature-login-[0-9a-f]{10}$/)
    expect(two.outputs['environment-id']).toBe('feature-login')
    expect(outsideOurs(project)).toEqual(files)
  })

  test('workspace: default keeps that name, and is still another state', async () => {
    const project = checkout()
    const files = project.files()
    const apply = await mayfly(project, 'apply', ['--workspace', 'default'])
    expect(apply.outputs).toMatchObject({ name: 'default', 'to-add': 1 })
    expect(outsideOurs(project)).toEqual(files)
  })

  test.each<[string, string[], Env, string]>([
    ['-state in plan-args', ['--plan-args=-state=terraform.tfstate'], {}, 'bad-input'],
    ['-migrate-state in init-args', ['--init-args=-migrate-state'], {}, 'bad-input'],
    ['-state in TF_CLI_ARGS_apply', [], { TF_CLI_ARGS_apply: '-state=terraform.tfstate' }, 'not-isolated'],
    ['-backend in TF_CLI_ARGS_init', [], { TF_CLI_ARGS_init: '-backend=false' }, 'not-isolated'],
    ['-force-copy in TF_CLI_ARGS', [], { TF_CLI_ARGS: '-force-copy' }, 'not-isolated'],
  ])('%s is refused', async (name, args, env, reason) => {
    const project = checkout()
    const files = project.files()
    const run = await runCli(project, ['apply', '--environment-id=demo', '--json', ...args], { env })
    expect(JSON.parse(run.stdout)).toMatchObject({ status: 'failed', 'failure-reason': reason })
    const [flag, , source] = name.split(' ')
    expect(run.stderr).toContain(flag)
    expect(run.stderr).toContain(source)
    expect(project.files()).toEqual(files)
  })

  test('a saved plan of the base state cannot be slipped in', async () => {
    const project = checkout()
    await project.terraform(['plan', '-destroy', '-out=base.tfplan'])
    const files = project.files()
    const run = await mayfly(project, 'apply', [], { TF_CLI_ARGS_apply: 'base.tfplan' })
    expect(run.outputs['failure-reason']).toBe('not-isolated')
    expect(project.files()).toEqual(files)
  })

  test('a plan that imports is refused, unless imports are allowed', async () => {
    const project = checkout({ 'import.tf': 'import {\n  to = terraform_data.site\n  id = "shared"\n}\n' })
    const files = project.files()
    const refused = await mayfly(project, 'apply')
    expect(refused.outputs).toMatchObject({ 'failure-reason': 'not-isolated', 'to-import': 1 })
    expect(refused.stderr).toMatch(/imports .*terraform_data\.site/)
    expect(project.files()).toEqual(files)

    const allowed = await mayfly(project, 'apply', ['--allow', 'imports'])
    expect(allowed.outputs).toMatchObject({ status: 'applied', 'to-import': 1 })
  })

  test("the user's own override files do not beat ours, and what a killed run left is removed", async () => {
    const backend = (path: string) => JSON.stringify({ terraform: { backend: { local: { path } } } })
    const project = checkout({ 'zzzz_override.tf.json': backend('terraform.tfstate') })
    const files = project.files()
    const leftovers = {
      'zzzzz_mayfly_backend_override.tf.json': backend('killed.tfstate'),
      'zzz_mayfly.auto.tfvars': 'password = "left-behind"\n',
      '.mayfly-readers.json': '{}',
      '.terraform/mayfly/killed/terraform.tfstate': '{}',
    }
    project.write(leftovers)
    const apply = await mayfly(project, 'apply', ['--workspace', 'default'])
    expect(apply.outputs).toMatchObject({ status: 'applied', 'to-add': 1 })
    expect(outsideOurs(project)).toEqual(files)

    project.write(leftovers)
    const output = await runCli(project, ['output', '--isolate=false', '--json'])
    expect(JSON.parse(output.stdout)).toMatchObject({ name: 'default' })
    expect(outsideOurs(project)).toEqual(files)
  })

  test('a provisioner that runs Terraform in another folder keeps the two states apart', async () => {
    const project = new Project({
      'main.tf': `${SITE}resource "terraform_data" "nested" {
        provisioner "local-exec" {
          working_dir = "inner"
          command     = "terraform init -no-color && terraform apply -auto-approve -no-color"
        }
      }`,
      'inner/main.tf': 'output "inner" { value = terraform.workspace }\n',
    })
    const apply = await mayfly(project, 'apply')
    expect(apply.outputs).toMatchObject({ status: 'applied', outputs: { name: 'demo' } })
    const inner = JSON.parse(project.read('inner/terraform.tfstate'))
    expect(inner).toMatchObject({ outputs: { inner: { value: 'default' } }, resources: [] })
    expect(Object.keys(JSON.parse(project.read(apply.outputs['state-location'])).outputs)).toEqual(['name'])
  })

  test('the guard stops the run when a hook has selected another workspace', async () => {
    const project = checkout()
    const files = project.files()
    const hook = 'terraform workspace select default'
    const run = await mayfly(project, 'apply', ['--before-apply', hook])
    expect(run.outputs['failure-reason']).toBe('not-isolated')
    expect(run.stderr).toContain('workspace "default"')
    expect(project.files()).toEqual(files)
  })
})

describeWith(['terraform', 'minio'], 'a base state on S3', () => {
  let minio: Minio
  let bucket: Bucket
  let main: string
  beforeAll(async () => {
    minio = await startMinio()
    bucket = await minio.bucket()
    main = bucket.backend('prod.tfstate') + SITE
    await new Project({ 'main.tf': main }, { env: minio.env }).applyBase()
  })
  const checkout = (files: Files = {}) => new Project({ 'main.tf': main, ...files }, { env: minio.env })

  let objects: Record<string, string>
  beforeEach(async () => {
    objects = await bucket.objects()
  })
  afterEach(async () => {
    expect(await bucket.objects('prod.tfstate')).toEqual({ 'prod.tfstate': objects['prod.tfstate'] })
  })

  test('settings for a module with no backend block are refused, and work with backend-type', async () => {
    const project = checkout({ 'main.tf': SITE })
    const settings = ['--backend-config', hclLines(bucket.settings('prod.tfstate'))]
    const refused = await mayfly(project, 'plan', settings)
    expect(refused.outputs['failure-reason']).toBe('not-isolated')
    expect(refused.stderr).toContain('backend-type')

    const plan = await mayfly(project, 'plan', [...settings, '--backend-type', 's3'])
    expect(plan.outputs).toMatchObject({ status: 'planned', 'to-add': 1 })
    expect(await bucket.objects()).toEqual(objects)
  })

  test('a key in TF_CLI_ARGS_init names the base state, and the lone default workspace is not fallen back to', async () => {
    const project = checkout({ 'main.tf': bucket.backend('other.tfstate') + SITE })
    const env = { TF_CLI_ARGS_init: '-backend-config=key=prod.tfstate -reconfigure' }
    const apply = await mayfly(project, 'apply', [], env)
    const key = 'mayfly/states/prod.tfstate/demo/mayfly.tfstate'
    expect(apply.outputs).toMatchObject({ name: 'demo', 'to-add': 1, 'to-change': 0 })
    expect(await bucket.list('mayfly/states')).toEqual([key])
  })

  test('the workspace ".." and a base state among our own are refused', async () => {
    const dots = await mayfly(checkout(), 'apply', [], { TF_WORKSPACE: '..' })
    expect(dots.outputs['failure-reason']).toBe('bad-input')
    const inside = await mayfly(checkout(), 'apply', ['--backend-config', 'key=mayfly/states/x.tfstate'])
    expect(inside.outputs['failure-reason']).toBe('not-isolated')
    expect(await bucket.objects()).toEqual(objects)
  })

  test('after init, a bare "init -reconfigure" stays on the environment', async () => {
    const job = new Job(checkout(), { event: opened(7) })
    expect((await job.step({ command: 'init', comment: 'none' })).errors).toEqual([])
    const plain = await job.run('terraform init -reconfigure -input=false\nterraform apply -auto-approve')
    await job.finish()
    expect(plain.code).toBe(0)
    const state = await bucket.get('mayfly/states/prod.tfstate/pr-7/mayfly.tfstate')
    expect(JSON.parse(state).outputs.name.value).toBe('pr-7')
  })

  test('the guard stops the run when a hook has initialised the base state', async () => {
    const hook =
      'terraform workspace select default\nterraform init -reconfigure -backend-config=key=prod.tfstate'
    const run = await mayfly(checkout(), 'apply', ['--environment-id', 'hooked', '--before-apply', hook])
    expect(run.outputs['failure-reason']).toBe('not-isolated')
    expect(run.stderr).toContain(`is set up for s3://${bucket.name}/prod.tfstate`)
    expect(await bucket.objects()).toEqual(objects)
  })
})
