import {
  type Bucket,
  describeWith,
  hclLines,
  type Inputs,
  type Minio,
  Project,
  runAction,
  startMinio,
  type TestTool,
  toolVersion,
} from '../support/index.js'
import { Scene } from '../support/scene.js'

// The newest Terraform is in every other story.
const VERSIONS: [TestTool, 'local' | 's3'][] = [
  ['terraform-0.12.31', 's3'],
  ['terraform-0.13.7', 'local'],
  ['terraform-1.3.9', 'local'],
  ['terraform-1.5.7', 's3'],
  ['opentofu-1.9.1', 'local'],
  ['opentofu', 'local'],
]

let minio: Promise<Minio> | undefined

function filesOf(tool: TestTool, scene: Scene, bucket?: Bucket) {
  const network = bucket
    ? bucket.reader('network', 'network.tfstate', tool)
    : `data "terraform_remote_state" "network" {\n backend = "local"\n config = {\n${hclLines({ path: '../network/terraform.tfstate' })}}\n}\n`
  return {
    'network/main.tf': `${bucket?.backend('network.tfstate', tool) ?? ''}
output "name" { value = "net-\${terraform.workspace}" }`,
    'app/main.tf': `${bucket?.backend('app.tfstate', tool) ?? ''}${network}
variable "environment_id" {}
variable "sizes" { type = list(number) }
module "site" { source = "./site" }
${scene.resource('db', '', 'null_resource')}
output "seen" { value = [data.terraform_remote_state.network.outputs.name, var.environment_id, var.sizes] }
output "password" {
  value     = "hunter2-\${length(var.sizes)}-of-the-db"
  sensitive = true
}`,
    'app/site/main.tf': `resource "null_resource" "page" {
  for_each = toset(["a \\"b\\""])
  ${scene.provisioners('page')}
}`,
  }
}

const PAGE = 'module.site.null_resource.page["a \\"b\\""]'

for (const [tool, store] of VERSIONS) {
  describeWith([tool, 'providers', 'minio'], `${tool} on the ${store} backend`, () => {
    test('applies, reads its own upstream, replaces, tries again, plans what is tainted, and leaves nothing', async () => {
      const server = store === 's3' ? await (minio ??= startMinio()) : undefined
      const bucket = await server?.bucket()
      const scene = new Scene()
      const project = new Project(filesOf(tool, scene, bucket), { tools: [tool], env: server?.env })
      await project.applyBase({ cwd: 'network' })
      const before = [project.files(), await bucket?.objects()]
      const step = (command: string, inputs: Inputs = {}) =>
        runAction(project, {
          command,
          tool: tool.replace(/-.*/, ''),
          'environment-id': 'demo',
          'working-directory': 'app',
          variables: 'sizes = [1, 2]',
          ...inputs,
        })
      const version = toolVersion(tool)

      const network = await step('apply', { 'working-directory': 'network' })
      expect(network.errors).toEqual([])
      expect(network.outputs).toMatchObject({ name: 'net-demo', 'terraform-version': version })

      const applied = await step('apply')
      expect(applied.errors).toEqual([])
      expect(applied.outputs).toMatchObject({
        seen: '["net-demo","demo",[1,2]]',
        password: 'hunter2-2-of-the-db',
        'to-add': '2',
        tainted: '[]',
      })
      scene.ran()

      // The second attempt mends db, and page stays tainted.
      scene.fail('up', 'db')
      scene.fail('up', 'page', 2)
      const broken = await step('apply', {
        replace: `null_resource.db\n${PAGE}`,
        'on-tainted': 'fail',
        attempts: 2,
        'retry-interval': '0s',
      })
      expect(broken.outputs).toMatchObject({
        'failure-reason': 'provisioner-failed',
        'to-replace': '2',
        tainted: JSON.stringify([PAGE]),
      })
      expect(broken.summary).toMatch(/Failed provisioner.*local-exec.*page[^]*no luck with page/)
      const created = scene.ran().filter((line) => line.startsWith('up'))
      expect(created.sort()).toEqual(['up db', 'up db', 'up page', 'up page'])
      for (const { log, summary } of [applied, broken]) expect(log + summary).not.toContain('hunter2')

      const plan = await step('plan', { 'remote-state': 'all' })
      expect(plan.outputs).toMatchObject({ status: 'planned', changes: 'true', 'to-replace': '1' })
      expect(plan.summary).toMatch(/because tainted[^]*page/)
      expect(plan.log).toContain("network read this environment's copy")
      if (tool.startsWith('terraform-0.')) {
        const refused = await step('plan', { replace: 'null_resource.db' })
        expect(refused.errors.join()).toContain('needs Terraform 0.15.2 or later')
      }

      const destroy = await step('destroy', { 'working-directory': 'app\nnetwork' })
      expect(destroy.errors).toEqual([])
      expect(destroy.outputs.status).toBe('destroyed')
      expect(scene.things()).toEqual([])
      expect([project.files(), await bucket?.objects()]).toEqual(before)
    })
  })
}
