import { dirname } from 'node:path'
import { describeWith, Job, opened, Project, runAction, toolPath, toolVersion } from '../support/index.js'

const state = (name: string) =>
  JSON.stringify({ version: 4, serial: 1, lineage: name, outputs: { name: { value: name, type: 'string' } } })

const FILES = {
  'net/terraform.tfstate': state('shared'),
  'net/.mayfly/states/terraform.tfstate/pr-42/terraform.tfstate': state('copy'),
  'app/states/prod.tfstate': state('production'),
  'app/main.tf': `terraform {
      backend "local" { path = "states/prod.tfstate" }
    }
    variable "environment_id" {}
    variable "size" {}
    data "terraform_remote_state" "net" {
      backend = "local"
      config  = { path = "../net/terraform.tfstate" }
    }
    resource "terraform_data" "site" {
      input = "\${var.environment_id} \${terraform.workspace} \${var.size} \${data.terraform_remote_state.net.outputs.name}"
    }
    output "site" { value = terraform_data.site.output }`,
}

describeWith(['terraform', 'opentofu'], 'init', () => {
  test.each([
    ['terraform', 'terraform'],
    ['opentofu', 'tofu'],
  ] as const)(
    "with %s, the job's own steps work on the environment until the job ends",
    async (tool, program) => {
      const project = new Project(FILES, { tools: [tool], preinstalled: false })
      const files = project.files()
      const job = new Job(project, { event: opened(42) })
      const inputs = { tool, 'working-directory': 'app', 'remote-state': 'all', comment: 'none' }

      const init = await job.step({ ...inputs, command: 'init', variables: 'size: small' })
      expect(init.errors).toEqual([])
      expect(init.outputs).toMatchObject({ status: 'ok', 'environment-id': 'pr-42' })
      expect(init.exported).toEqual({})
      expect(init.addedPath).toEqual([dirname(toolPath(tool))])

      const plain = await job.run(
        `${program} plan -input=false\n${program} init -reconfigure -input=false\n${program} apply -auto-approve`,
        { cwd: 'app' },
      )
      expect(plain.output).toContain('pr-42 pr-42 small copy')

      const apply = await job.step({ ...inputs, command: 'apply' })
      expect(apply.outputs).toMatchObject({ status: 'applied', changes: 'false' })
      expect((await job.run(`${program} output -raw site`, { cwd: 'app' })).stdout).toBe(
        'pr-42 pr-42 small copy',
      )

      if (tool === 'terraform') {
        for (const other of [{ 'environment-id': 'other' }, { isolate: false }]) {
          const refused = await job.step({ ...inputs, command: 'plan', ...other })
          expect(refused.outputs['failure-reason']).toBe('not-isolated')
          expect(refused.errors).toEqual([
            expect.stringContaining('An earlier init set app up for the environment pr-42'),
          ])
        }
      }

      await job.finish()
      expect(
        Object.keys(project.files()).filter((name) => !(name in files) && !name.includes('/.mayfly/')),
      ).toEqual([])
      const destroy = await runAction(project, { ...inputs, command: 'destroy' }, { event: opened(42) })
      expect(destroy.errors).toEqual([])
      expect(destroy.outputs).toMatchObject({ status: 'destroyed', 'to-destroy': '1' })
      expect(project.files()).toEqual(files)
    },
  )

  test('a state in the folder stays as it is, with a warning against running init again', async () => {
    const project = new Project({
      'main.tf': 'output "name" { value = terraform.workspace }\n',
      'terraform.tfstate': state('production'),
    })
    const job = new Job(project, { event: opened(42) })
    const init = await job.step({ command: 'init', comment: 'none' })
    expect(init.warnings).toContainEqual(expect.stringMatching(/terraform\.tfstate.*migrate/))
    expect((await job.run('terraform apply -auto-approve -no-color')).stdout).toContain('name = "pr-42"')
    await job.finish()
    expect(project.read('terraform.tfstate')).toBe(state('production'))
  })
})

describeWith(['terraform', 'terraform-1.5.7'], 'install', () => {
  const tools = ['terraform', 'terraform-1.5.7'] as const

  test('puts the version on PATH that a file further up pins, however that was saved', async () => {
    const files = { '.terraform-version': '\uFEFFv1.5.7\r\n', 'infra/app/main.tf': '' }
    const job = new Job(new Project(files, { tools: [...tools] }))
    const install = await job.step({ command: 'install', 'working-directory': 'infra/app' })
    expect(install.outputs).toMatchObject({ status: 'ok', 'terraform-version': '1.5.7' })
    expect((await job.run('terraform version')).stdout).toContain('v1.5.7')
  })

  test('goes by all of required_version together', async () => {
    const wants = (constraint: string) => `terraform {\n  required_version = "${constraint}"\n}\n`
    const files = { 'a.tf': wants('~>1.4'), 'b.tf': wants(`!= ${toolVersion('terraform')}`) }
    const plan = await runAction(new Project(files, { tools: [...tools] }), { command: 'plan' })
    expect(plan.outputs).toMatchObject({ status: 'planned', 'terraform-version': '1.5.7' })
  })
})
