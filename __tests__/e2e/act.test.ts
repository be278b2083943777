import { cpSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '@jest/globals'
import { builtCopy } from '../support/built.js'
import {
  closedUrl,
  describeWith,
  opened,
  Project,
  startMinio,
  succeeded,
  toolPath,
} from '../support/index.js'

const PASSWORD = 'correct-horse-battery'

const MODULE = `
variable "environment_id" { default = "production" }
resource "terraform_data" "site" { input = "https://\${var.environment_id}.shop.example" }
output "url" { value = terraform_data.site.output }
output "password" {
  value     = "${PASSWORD}"
  sensitive = true
}
`

const WORKFLOW = `
on: pull_request
jobs:
  preview:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: ./
        id: up
        with:
          command: apply
          working-directory: infra
          mirror: \${{ env.CLOSED_URL }}
      - if: steps.up.outputs.environment-ready == 'true'
        run: |
          echo "Testing $ID at $URL on Node $(node -p 'parseInt(process.versions.node)')"
          echo "Logging in with $PASSWORD, \${#PASSWORD} characters"
          mc --quiet --no-color find "minio/$BUCKET" --name '*.tfstate'
        env:
          ID: \${{ steps.up.outputs.environment-id }}
          URL: \${{ steps.up.outputs.url }}
          PASSWORD: \${{ steps.up.outputs.password }}
      - uses: ./
        id: down
        with:
          command: destroy
          working-directory: infra
          mirror: \${{ env.CLOSED_URL }}
      - run: echo "Finally \${{ steps.down.outputs.status }}"
`

describeWith(['act', 'node-24', 'terraform', 'minio'], 'a real workflow, run by act', () => {
  test('a pull request gets its environment, a later step uses it, and production is as it was', async () => {
    const minio = await startMinio()
    const bucket = await minio.bucket()
    const project = new Project(
      {
        'infra/main.tf': bucket.backend('shop/prod.tfstate') + MODULE,
        '.github/workflows/preview.yml': WORKFLOW,
        '../event.json': JSON.stringify(opened(42).payload),
      },
      { tools: ['terraform', 'node-24', 'minio'], env: minio.env, git: true },
    )
    await project.copy().applyBase({ cwd: 'infra' })
    const [objects, production] = [await bucket.objects(), await bucket.get('shop/prod.tfstate')]
    cpSync(builtCopy(), project.dir, { recursive: true })
    project.commit()

    const variables = {
      GITHUB_API_URL: await closedUrl(),
      CLOSED_URL: await closedUrl(),
      BUCKET: bucket.name,
      MC_HOST_minio: minio.urlWithCredentials,
    }
    const args = [
      ['pull_request', '--eventpath', join(project.root, 'event.json')],
      ['--platform', 'ubuntu-latest=-self-hosted', '--container-daemon-socket', '-'],
      ['--action-offline-mode', '--no-cache-server', '--artifact-server-addr', '127.0.0.1'],
      ['--cache-server-addr', '127.0.0.1', '--secret', 'GITHUB_TOKEN=token-for-this-test'],
      ...Object.entries(variables).map(([name, value]) => ['--env', `${name}=${value}`]),
    ]
    // With an address of its own for Docker, act does not look for the machine's.
    const docker = (await closedUrl()).replace('http:', 'tcp:')
    const env = {
      ACT_DISABLE_VERSION_CHECK: '1',
      DOCKER_HOST: docker,
      RUNNER_TEMP: undefined,
      RUNNER_TOOL_CACHE: undefined,
    }
    const { output } = await succeeded(project.start(toolPath('act'), args.flat(), { env }).done)

    expect(output).toContain('| Testing pr-42 at https://pr-42.shop.example on Node 24')
    expect(output).toContain(`| Logging in with ***, ${PASSWORD.length} characters`)
    expect(output).toContain(`minio/${bucket.name}/mayfly/states/shop/prod.tfstate/pr-42/mayfly.tfstate`)
    expect(output).toContain('| Finally destroyed')
    expect(output).toMatch(/Success - Post \.\//)
    expect(output).not.toContain(PASSWORD)
    expect(await bucket.get('shop/prod.tfstate')).toBe(production)
    expect(await bucket.objects()).toEqual(objects)
  })
})
