import {
  describeWith,
  hclLines,
  type Inputs,
  type Minio,
  Project,
  runAction,
  startMinio,
} from '../support/index.js'
import { Scene } from '../support/scene.js'

const PASSPHRASE = 'correct-horse-battery-staple'

const encryption = (passphrase: string) => `
key_provider "pbkdf2" "main" {
  passphrase    = ${passphrase}
  iterations    = 200000
  hash_function = "sha256"
}
method "aes_gcm" "main" {
  keys = key_provider.pbkdf2.main
}
state {
  method   = method.aes_gcm.main
  enforced = true
}
plan {
  method   = method.aes_gcm.main
  enforced = true
}
remote_state_data_sources {
  default {
    method = method.aes_gcm.main
  }
}
`

const WAYS = {
  'an encryption block': {
    tool: 'opentofu',
    code: `variable "passphrase" { sensitive = true }\nterraform {\n encryption {${encryption('var.passphrase')}}\n}\n`,
    env: {},
    inputs: {
      variables: `passphrase = "${PASSPHRASE}"`,
      'snapshot-key': 'a-key-for-the-snapshots-of-this-test',
    },
  },
  TF_ENCRYPTION: {
    tool: 'opentofu-1.9.1',
    code: '',
    env: { TF_ENCRYPTION: encryption(`"${PASSPHRASE}"`) },
    inputs: {},
  },
} as const

let started: Promise<Minio> | undefined

for (const [way, { tool, code, env, inputs }] of Object.entries(WAYS)) {
  describeWith([tool, 'minio'], `${tool} with variables in the backend block, and ${way}`, () => {
    test('keeps every state encrypted and the ledger readable, from the apply to the destroy', async () => {
      const minio = await (started ??= startMinio())
      const bucket = await minio.bucket()
      const scene = new Scene()
      const backend = (name: string) => `${code}
variable "stage" { default = "prod" }
locals { key = "\${var.stage}/${name}.tfstate" }
terraform {
  backend "s3" {
    key = local.key
${hclLines({ ...bucket.settings('', tool), key: undefined })}  }
}
`
      const project = new Project(
        {
          'network/main.tf': `${backend('network')}output "name" { value = "net-\${terraform.workspace}" }`,
          'app/main.tf': `${backend('app')}${bucket.reader('network', 'prod/network.tfstate', tool)}
${scene.resource('web', 'input = terraform.workspace')}
output "seen" { value = data.terraform_remote_state.network.outputs.name }`,
        },
        { tools: [tool], env: { ...minio.env, ...env } },
      )
      const step = async (command: string, more: Inputs = {}, on = project) => {
        const result = await runAction(on, {
          command,
          tool: 'opentofu',
          'environment-id': 'demo',
          'working-directory': 'app\nnetwork',
          ...inputs,
          ...more,
        })
        expect(result.errors).toEqual([])
        expect(result.log + result.summary).not.toContain(PASSPHRASE)
        return result
      }

      const apply = await step('apply', { 'deploy-trigger': 'v1' })
      expect(JSON.parse(apply.outputs.results!).app.outputs).toEqual({ seen: 'net-demo' })
      const states = await bucket.list('mayfly/states')
      expect(states).toEqual(
        ['app', 'network'].map((name) => `mayfly/states/prod/${name}.tfstate/demo/mayfly.tfstate`),
      )
      for (const key of states) expect(JSON.parse(await bucket.get(key))).toHaveProperty('encrypted_data')
      const [record] = await bucket.list('mayfly/ledger')
      expect(await bucket.get(record!)).toContain('acme/shop')

      expect((await step('apply', { 'deploy-trigger': 'v1' })).outputs.status).toBe('unchanged')
      expect((await step('output', { 'working-directory': 'app' })).outputs.seen).toBe('net-demo')

      const keyless = project.copy({ env: minio.env })
      const list = await step('list', { variables: undefined }, keyless)
      expect(JSON.parse(list.outputs.environments!)).toMatchObject([{ id: 'demo', status: 'ready' }])

      if (way === 'an encryption block') {
        await bucket.put(
          `${states[0]}.tflock`,
          JSON.stringify({ ID: 'left-behind', Who: 'someone@elsewhere' }),
        )
        const unlock = await step('unlock', { variables: undefined }, keyless)
        expect(unlock.summary).toContain('Released the lock left-behind')
        expect(await bucket.list('mayfly/states')).toEqual(states)
      }

      const later = project.copy()
      const bare = (name: string) => bucket.backend(`prod/${name}.tfstate`, tool)
      later.write({ 'app/main.tf': bare('app'), 'network/main.tf': bare('network') })
      // With TF_ENCRYPTION a dry run needs nothing from the snapshot to read the states.
      if (way === 'an encryption block') {
        const rehearsal = await step('destroy', { variables: undefined, 'dry-run': true }, later)
        expect(rehearsal.outputs.status).toBe('planned')
      }
      expect((await step('destroy', { variables: undefined }, later)).outputs.status).toBe('destroyed')
      expect(scene.things()).toEqual([])
      expect(await bucket.list()).toEqual([])
    })
  })
}

describeWith(['terraform'], 'Terraform with a variable in the backend block', () => {
  test('is refused, naming the tool and version that allow it', async () => {
    const main = 'variable "path" { default = "x" }\nterraform {\n backend "local" { path = var.path }\n}\n'
    const { outputs, errors } = await runAction(new Project({ 'main.tf': main }), { command: 'plan' })
    expect(outputs['failure-reason']).toBe('bad-input')
    expect(errors.join()).toContain('only OpenTofu 1.8 and later')
  })
})

describeWith(['opentofu-1.9.1'], 'an OpenTofu that takes no var file beside a saved plan', () => {
  test('still gets the passphrase that opens the plan', async () => {
    const { code, inputs } = WAYS['an encryption block']
    const main = `${code}output "name" { value = terraform.workspace }`
    const project = new Project({ 'main.tf': main }, { tools: ['opentofu-1.9.1'] })
    const apply = await runAction(project, {
      command: 'apply',
      tool: 'opentofu',
      'environment-id': 'demo',
      ...inputs,
    })
    expect(apply.errors).toEqual([])
    expect(apply.outputs.name).toBe('demo')
    expect(JSON.parse(project.read(apply.outputs['state-location']!))).toHaveProperty('encrypted_data')
  })
})
