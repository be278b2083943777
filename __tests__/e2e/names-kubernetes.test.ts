import { join } from 'node:path'
import { beforeAll, expect, jest, test } from '@jest/globals'
import { close, collisionsOf, deploy, pinned, statusOf } from '../support/account.js'
import {
  type Bucket,
  describeWith,
  type Files,
  Job,
  type Minio,
  opened,
  Project,
  startMinio,
  succeeded,
  tempFolder,
  toolPath,
} from '../support/index.js'
import { type Kubernetes, startKubernetes } from '../support/kubernetes.js'
import { terraformBlock } from '../support/stores/story.js'
import { withProviders } from '../support/moto.js'

jest.setTimeout(900_000)

const UNIQUE = { 'unique-names': true }
const configMap = (label: string, name: string, namespace: string, data = '{}') => `
resource "kubernetes_config_map_v1" "${label}" {
  metadata {
    name      = "${name}"
    namespace = ${namespace}
    labels    = { app = "${name}" }
  }
  data = ${data}
}
`
const namespace = (name: string) =>
  `resource "kubernetes_namespace_v1" "this" {\n  metadata { name = "${name}" }\n}\n`
/** Cheaper than the bucket. The state lies outside the checkout, where each machine finds it. */
const localBackend = (path: string) => terraformBlock({ type: 'local' }, { path })
const OWN = 'kubernetes_namespace_v1.this.metadata[0].name'

const TOOLS = [
  'terraform',
  'opentofu',
  'terragrunt',
  'minio',
  'kubernetes',
  'etcd',
  'provider-kubernetes',
] as const

describeWith([...TOOLS], 'names on Kubernetes', () => {
  let cluster: Kubernetes
  let minio: Minio
  let bucket: Bucket
  beforeAll(async () => {
    ;[cluster, minio] = await Promise.all([startKubernetes(), startMinio()])
    bucket = await minio.bucket()
  })

  const checkout = (files: Files, tools: (typeof TOOLS)[number][] = ['terraform']) =>
    withProviders(
      new Project({ ...pinned(tools[0]), ...files }, { tools, env: minio.env }),
      'provider-kubernetes',
    )
  const maps = async (word: string) =>
    (await cluster.list('configmaps'))
      .map(({ metadata }) => `${metadata.namespace}/${metadata.name}`)
      .filter((name) => name.includes(word))
      .sort()

  test('a namespace gets the ID and what is in it keeps its name, unless the old name is spelled out', async () => {
    const main = [
      bucket.backend('shop.tfstate') + cluster.provider + namespace('shop'),
      configMap('inside', 'settings', OWN),
      configMap('outside', 'shop-routes', '"default"'),
    ].join('')
    await checkout({ 'main.tf': main }).applyBase()
    const production = await cluster.list('configmaps')

    const refused = await deploy(checkout({ 'main.tf': main }), 1)
    expect(collisionsOf(refused)).toEqual({
      'kubernetes_namespace_v1.this': 'the base state has it',
      'kubernetes_config_map_v1.outside': 'the base state has it',
    })

    expect(statusOf(await deploy(checkout({ 'main.tf': main }), 1, UNIQUE))).toBe('applied')
    const all = ['default/shop-routes', 'default/shop-routes-pr-1', 'shop-pr-1/settings', 'shop/settings']
    expect(await maps('shop')).toEqual(all)
    const labelled = (await cluster.list('configmaps')).find(
      ({ metadata }) => metadata.name === 'shop-routes-pr-1',
    )
    expect(labelled?.metadata.labels).toEqual({ app: 'shop-routes' })

    const spelled = configMap('client', 'client', OWN, '{ url = "http://api.shop.svc" }')
    const stopped = await deploy(checkout({ 'main.tf': main + spelled }), 1, UNIQUE)
    expect(stopped.outputs['failure-reason']).toBe('name-collision')
    expect(collisionsOf(stopped)).toEqual({
      'kubernetes_config_map_v1.client': 'it spells out the old name of kubernetes_namespace_v1.this',
    })

    // The user's own Terraform sees the names that the apply gave.
    const job = new Job(checkout({ 'main.tf': main }), {
      event: opened(1),
    })
    expect(statusOf(await job.step({ command: 'init', comment: 'none' }))).toBe('ok')
    expect((await job.run('terraform plan -detailed-exitcode')).code).toBe(0)
    await job.finish()

    const closed = await cluster.finalizingNamespaces(close(checkout({ 'main.tf': main }), 1))
    expect(statusOf(closed)).toBe('destroyed')
    expect(await cluster.list('configmaps')).toEqual(production)
  })

  test('a name that is plainly fixed takes no second plan, and a secret one is left as it is', async () => {
    const backend = localBackend(join(tempFolder('states'), 'guess.tfstate'))
    const main = `${backend}${cluster.provider}${namespace('orchard')}
resource "kubernetes_namespace_v1" "built" {
  metadata { name = "\${${OWN}}-jobs" }
}
`
    const applied = await deploy(checkout({ 'main.tf': main }), 4, UNIQUE)
    expect(applied.log.match(/^Plan: 2 to add, /gm)).toHaveLength(1)
    expect(applied.summary).toMatch(/orchard-jobs.*orchard-pr-4-jobs/)
    const pushed = await deploy(checkout({ 'main.tf': main }), 4, UNIQUE)
    expect(pushed.outputs).toMatchObject({ status: 'applied', changes: 'false' })

    const secret = `${main}variable "name" {\n  default = "hidden-grove"\n  sensitive = true\n}
resource "kubernetes_namespace_v1" "secret" {
  metadata { name = var.name }
}
`
    expect(statusOf(await deploy(checkout({ 'main.tf': secret }), 5, UNIQUE))).toBe('applied')
    const names = (await cluster.list('namespaces')).map(({ metadata }) => metadata.name)
    expect(names).toEqual(expect.arrayContaining(['orchard-pr-5', 'orchard-pr-5-jobs', 'hidden-grove']))
  })

  test('OpenTofu, with an encrypted state and a downloaded module', async () => {
    const library = new Project({ 'main.tf': configMap('this', 'flags', '"default"') }, { git: true })
    const main = `${bucket.backend('flags.tfstate')}${cluster.provider}
terraform {
  encryption {
    key_provider "pbkdf2" "key" {
      passphrase = "correct-horse-battery-staple"
      iterations = 200000
      hash_function = "sha256" # faster than the default, sha512
    }
    method "aes_gcm" "main" { keys = key_provider.pbkdf2.key }
    state {
      method   = method.aes_gcm.main
      enforced = true
    }
  }
}
module "flags" { source = "git::file://${library.dir}" }
`
    const project = () => checkout({ 'main.tf': main }, ['opentofu'])
    const tool = { tool: 'opentofu' }
    // It belongs to another root module, so only a look-up can find it.
    await checkout({ 'main.tf': cluster.provider + configMap('this', 'flags', '"default"') }, [
      'opentofu',
    ]).applyBase()

    const refused = await deploy(project(), 2, tool)
    expect(collisionsOf(refused)).toEqual({
      'module.flags.kubernetes_config_map_v1.this': 'it exists already',
    })
    const line = String(main.split('\n').findIndex((text) => text.startsWith('module')) + 1)
    expect(refused.annotations).toContainEqual(expect.objectContaining({ file: 'main.tf', line }))

    expect(statusOf(await deploy(project(), 2, { ...tool, ...UNIQUE }))).toBe('applied')
    expect(await maps('flags')).toEqual(['default/flags', 'default/flags-pr-2'])
    expect(statusOf(await close(project(), 2, tool))).toBe('destroyed')
    expect(await maps('flags')).toEqual(['default/flags'])
  })

  test("a Terragrunt stack, whose second unit lives in the first one's namespace", async () => {
    const states = tempFolder('states')
    const files = {
      'live/base/terragrunt.hcl': '',
      'live/base/main.tf': `${localBackend(join(states, 'base.tfstate'))}${cluster.provider}${namespace('depot')}output "name" { value = ${OWN} }\n`,
      'live/app/terragrunt.hcl':
        'dependency "base" { config_path = "../base" }\ninputs = { namespace = dependency.base.outputs.name }\n',
      'live/app/main.tf': `${localBackend(join(states, 'app.tfstate'))}${cluster.provider}variable "namespace" {}\n${configMap('this', 'stock', 'var.namespace')}`,
    }
    const project = () => checkout(files, ['terraform', 'terragrunt'])
    const env = { TG_TF_PATH: 'terraform', TG_NON_INTERACTIVE: 'true' }
    await succeeded(
      project().start(toolPath('terragrunt'), ['run', '--all', 'apply'], { cwd: 'live', env }).done,
    )
    const stack = { 'working-directory': 'live/*' }

    const refused = await deploy(project(), 3, stack)
    expect(JSON.parse(refused.outputs['name-collisions']!)).toMatchObject([
      { directory: 'live/base', value: 'depot' },
    ])
    expect(refused.annotations).toContainEqual(expect.objectContaining({ file: 'live/base/main.tf' }))

    const applied = await deploy(project(), 3, { ...stack, ...UNIQUE })
    expect(statusOf(applied)).toBe('applied')
    expect(applied.warnings).toEqual([])
    expect(await maps('depot')).toEqual(['depot-pr-3/stock', 'depot/stock'])
    expect(statusOf(await cluster.finalizingNamespaces(close(project(), 3, stack)))).toBe('destroyed')
    expect(await maps('depot')).toEqual(['depot/stock'])
  })
})
