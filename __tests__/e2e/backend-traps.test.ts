// What is special to one backend. The life that all share is in backends.test.ts.
import { randomBytes } from 'node:crypto'
import { gunzipSync } from 'node:zlib'
import { beforeAll, expect, test } from '@jest/globals'
import { describeWith, Project, runAction, untilExpired } from '../support/index.js'
import { rowsOf } from '../support/previews.js'
import { firstRelease } from '../support/released.js'
import { startConsul } from '../support/stores/consul.js'
import { startGcs } from '../support/stores/gcs.js'
import { startHttp } from '../support/stores/http.js'
import { type KubernetesStore, startKubernetes } from '../support/stores/kubernetes.js'
import { json, serve } from '../support/stores/loopback.js'
import { PG_PASSWORD, type PgStore, startPg } from '../support/stores/pg.js'
import { mayfly, mustRun, network, readsNetwork, terraformBlock } from '../support/stores/story.js'

const ONE = { 'environment-id': 'one' }
const [PG, HTTP] = [{ type: 'pg' }, { type: 'http' }]
const refused = (why: string) => ({ 'failure-reason': 'not-isolated', log: expect.stringContaining(why) })

describeWith(['terraform', 'opentofu', 'postgresql'], 'on pg', () => {
  let store: PgStore
  beforeAll(async () => void (store = await startPg()))

  test('a schema whose name PostgreSQL cuts stays unharmed, and the password is never shown or stored', async () => {
    const settings = { conn_str: store.env.PG_CONN_STR, schema_name: 's'.repeat(70) }
    const project = new Project({ 'main.tf': network(PG, settings) })
    await project.applyBase()
    const before = await store.dump()

    const applied = await mustRun(project, 'apply', ONE)
    expect(applied).toMatchObject({ 'to-add': 1, outputs: { name: 'network-one' } })
    const records = await store.query('select data from mayfly_ledger.states')
    expect(JSON.stringify(records)).toContain('s'.repeat(63))
    expect(JSON.stringify([applied, records])).not.toContain(PG_PASSWORD)
    await mustRun(project, 'destroy', ONE)
    expect(await store.dump()).toMatchObject(before)
  })

  test('a base workspace is refused, since it would cost a schema for each environment', async () => {
    const project = new Project({ 'main.tf': network(PG, store.settings('staged')) }, { env: store.env })
    const before = await store.dump()
    expect(await mayfly(project, 'apply', { ...ONE, workspace: 'staging' })).toMatchObject(
      refused('"staging"'),
    )
    expect(await store.dump()).toEqual(before)
  })

  test("environments start at once in a new database, though they share one lock, and in OpenTofu's own table", async () => {
    await store.query('create database crowded')
    const env = {
      PG_CONN_STR: store.env.PG_CONN_STR!.replace('/postgres?', '/crowded?'),
      MAYFLY_TOOL: 'opentofu',
    }
    const project = new Project(
      { 'main.tf': network(PG, { table_name: 'mine' }) },
      { tools: ['opentofu'], env },
    )
    const ids = ['a', 'b', 'c', 'd']
    const applied = await Promise.all(
      ids.map((id) => mustRun(project.copy(), 'apply', { 'environment-id': id })),
    )
    expect(applied.map(({ outputs }) => outputs.workspace)).toEqual(ids)
  })

  test('a module on gcs reads the copy of a state on pg, through a sensitive connection string', async () => {
    const gcs = await startGcs()
    const upstream = store.settings('mixed')
    const files = {
      'network/main.tf': network(PG, upstream),
      'app/main.tf':
        terraformBlock({ type: 'gcs' }, gcs.settings('app')) +
        readsNetwork(PG, { ...upstream, conn_str: '${var.database}' }),
      'app/variables.tf': 'variable "database" { sensitive = true }',
    }
    const project = new Project(files, {
      env: { ...store.env, ...gcs.env, TF_VAR_database: store.env.PG_CONN_STR },
    })
    await project.applyBase({ cwd: 'network' })
    const app = { ...ONE, 'working-directory': 'app', 'deploy-trigger': 'same' }
    expect((await mustRun(project, 'apply', app)).outputs).toEqual({ network: 'network-production' })
    await mustRun(project, 'apply', { ...ONE, 'working-directory': 'network' })
    expect((await mustRun(project, 'apply', app)).outputs).toEqual({ network: 'network-one' })
    expect((await mustRun(project, 'apply', app)).status).toBe('unchanged')
  })
})

describeWith(['terraform'], 'on http', () => {
  test('the base state is neither read nor locked, when its lock addresses come from the environment', async () => {
    const store = await startHttp('gitea')
    const { lock_address, unlock_address, ...settings } = store.settings('network') as Record<string, string>
    const env = { ...store.env, TF_HTTP_LOCK_ADDRESS: lock_address, TF_HTTP_UNLOCK_ADDRESS: unlock_address }
    const project = new Project({ 'main.tf': network(HTTP, settings) }, { env })
    await mustRun(project, 'apply', ONE)
    await mustRun(project, 'destroy', ONE)
    expect(store.requests).toContainEqual(expect.stringMatching(/^POST mayfly-state-one-.*\/lock$/))
    expect(store.requests.filter((request) => !request.includes(' mayfly-'))).toEqual([])
    expect(Object.keys(await store.dump()).sort()).toEqual(['mayfly-ledger', 'mayfly-snapshots'])
  })

  test("a lock address that cannot move with the state's is refused", async () => {
    const store = await startHttp('gitea')
    const settings = { ...store.settings('network'), lock_address: store.settings('other').lock_address }
    const project = new Project({ 'main.tf': network(HTTP, settings) }, { env: store.env })
    expect(await mayfly(project, 'apply', ONE)).toMatchObject(refused('lock_address'))
    expect(store.requests).toEqual([])
  })

  test('a shared state at an address of another shape is read, and nothing else is asked of its server', async () => {
    const asked: string[] = []
    const state = {
      version: 4,
      terraform_version: '1.0.0',
      outputs: { name: { value: 'shared', type: 'string' } },
    }
    const server = await serve(({ method, url }) => (asked.push(`${method} ${url.pathname}`), json(state)))
    const project = new Project({ 'main.tf': readsNetwork(HTTP, { address: `${server.url}/v1` }) })
    expect((await mustRun(project, 'plan', ONE))['plan-markdown']).toContain('"shared"')
    expect([...new Set(asked)]).toEqual(['GET /v1'])
  })

  test.each(['TF_HTTP_ADDRESS', 'backend-config'])(
    'isolate: false keeps the login and the query of an address from %s, and out of the checkout',
    async (source) => {
      const asked = new Set<string>()
      const server = await serve(({ method, url, headers }) => {
        asked.add(`${url.pathname}${url.search} ${headers.authorization}`)
        return { status: method === 'GET' ? 404 : 200 }
      })
      const address = `http://deployer:in-the-address@${server.host}/v1?state=network`
      const [env, flags] =
        source === 'TF_HTTP_ADDRESS'
          ? [{ TF_HTTP_ADDRESS: address }, {}]
          : [{}, { 'backend-config': `address=${address}` }]
      const project = new Project({ 'main.tf': network(HTTP, {}) }, { env })
      const hook = '! grep -q "in-the-addres[s]" *_override.tf.json'
      const { log } = await mustRun(project, 'apply', { isolate: 'false', 'before-apply': hook, ...flags })
      expect([...asked]).toEqual([`/v1?state=network Basic ${btoa('deployer:in-the-address')}`])
      expect(log).not.toContain('in-the-address')
    },
  )

  test('environments that start at once are all in the index', async () => {
    const store = await startHttp('gitlab')
    const project = new Project({ 'main.tf': network(HTTP, store.settings('network')) }, { env: store.env })
    const ids = ['a', 'b', 'c']
    await Promise.all(
      ids.map((id) => mustRun(project.copy(), 'apply', { 'environment-id': id, snapshot: 'false' })),
    )
    const { environments } = await mustRun(project, 'list')
    expect(environments.map(({ id }: any) => id).sort()).toEqual(ids)
  })
})

describeWith(['terraform'], 'on gcs', () => {
  test("a base workspace's copy keeps its name, and the default workspace is refused", async () => {
    const store = await startGcs()
    const project = new Project(
      { 'main.tf': network({ type: 'gcs' }, store.settings('network')) },
      { env: store.env },
    )
    expect(await mayfly(project, 'apply', { ...ONE, workspace: 'default' })).toMatchObject(
      refused('"default"'),
    )
    const staging = { ...ONE, workspace: 'staging' }
    expect((await mustRun(project, 'apply', staging)).outputs.workspace).toBe('staging')
    await mustRun(project, 'destroy', staging)
    expect(
      Object.keys(await store.dump()).filter((name) => !/^mayfly\/\w+\/default\.tfstate$/.test(name)),
    ).toEqual([])
  })

  test('modules with and without an encryption_key share the ledger, also with what the first release stored', async () => {
    const store = await startGcs()
    const encryption_key = randomBytes(32).toString('base64')
    const files = {
      'plain/main.tf': network({ type: 'gcs' }, store.settings('plain')),
      'secret/main.tf': network({ type: 'gcs' }, { ...store.settings('secret'), encryption_key }),
    }
    const project = new Project(files, { env: store.env })
    const keyed = () =>
      store.bucket.objects.list('').flatMap(({ name }) => (store.bucket.keys.get(name) ? name : []))
    const apply = { command: 'apply', 'working-directory': 'secret', ttl: '1s' }
    // The first release does not wait when the bucket turns a write away.
    store.bucket.writeInterval = 0
    const old = await runAction(project, { ...apply, 'environment-id': 'old' }, { action: firstRelease() })
    expect(old.outputs.status).toBe('applied')
    const ofFirstRelease = keyed()
    expect(ofFirstRelease).toContainEqual(expect.stringMatching(/^mayfly\/ledger\/.*old/))

    for (const folder of ['secret', 'plain']) {
      const applied = await runAction(project, { ...apply, ...ONE, 'working-directory': folder })
      expect(applied.outputs.status).toBe('applied')
    }
    expect(keyed().filter((name) => !ofFirstRelease.includes(name))).toEqual([
      expect.stringMatching(/^mayfly\/snapshots\/\w+-one-/),
      'mayfly/states/secret/default.tfstate/one/one.tfstate',
    ])

    await untilExpired()
    const swept = await runAction(project, { command: 'sweep', 'working-directory': '*' })
    expect(swept.errors).toEqual([])
    expect(rowsOf(swept)).toEqual(['old: destroyed', 'one: destroyed', 'one: destroyed'])
    expect(Object.keys(await store.dump()).filter((name) => !/^mayfly\/\w+\/default\./.test(name))).toEqual(
      [],
    )
  })
})

describeWith(['terraform', 'consul'], 'on consul', () => {
  test("a large snapshot's chunks go with it", async () => {
    const store = await startConsul()
    const files = {
      'main.tf': network({ type: 'consul' }, store.settings('network')),
      // In base64, just over three of Consul's chunks of 512 KiB.
      'code.zip': randomBytes(1_250_000),
    }
    const project = new Project(files, { env: store.env })
    await mustRun(project, 'apply', { ...ONE, 'snapshot-files': 'code.zip' })
    expect(Object.keys(await store.dump())).toContainEqual(expect.stringMatching(/\/tfstate\.\w+\/3$/))
    await mustRun(project, 'destroy', ONE)
    expect(await store.dump()).toEqual({})
  })
})

describeWith(['opentofu', 'kubernetes', 'etcd'], 'on kubernetes', () => {
  let store: KubernetesStore
  beforeAll(async () => void (store = await startKubernetes()))

  test('an edited label loses no state, and a snapshot is cut to fit one Secret', async () => {
    const labelled = (team: string) => ({
      'main.tf': network({ type: 'kubernetes' }, { secret_suffix: 'network', labels: { team } }),
    })
    const env = { ...store.env, MAYFLY_TOOL: 'opentofu' }
    const project = new Project(
      { ...labelled('shop'), 'code.zip': randomBytes(2 ** 21) },
      { tools: ['opentofu'], env },
    )
    expect((await mustRun(project, 'apply', { ...ONE, 'snapshot-files': 'code.zip' })).log).toContain(
      'code.zip',
    )
    project.remove('code.zip')
    project.write(labelled('checkout'))
    expect((await mustRun(project, 'apply', ONE)).changes).toBe(false)
  })

  test.each(['KUBE_HOST', 'backend-config'])(
    'a login in a host from %s is in no record, file of the checkout or log',
    async (source) => {
      const server = await store.behindLogin('deployer:in-the-host')
      const host = server.replace('://', '://deployer:in-the-host@')
      const [env, flags] =
        source === 'KUBE_HOST' ? [{ KUBE_HOST: host }, {}] : [{}, { 'backend-config': `host=${host}` }]
      const project = new Project(
        { 'main.tf': network({ type: 'kubernetes' }, { secret_suffix: 'login' }) },
        { tools: ['opentofu'], env: { ...store.env, ...env, MAYFLY_TOOL: 'opentofu' } },
      )
      const inputs = { 'environment-id': 'login', ...flags }
      const hook = '! grep -q "in-the-hos[t]" *mayfly*'
      const applied = await mustRun(project, 'apply', { ...inputs, 'before-apply': hook })
      expect(JSON.stringify(applied)).not.toContain('in-the-host')
      const [, entry] = Object.entries(await store.dump()).find(([name]) =>
        /^tfstate-.*-login-.*ledger/.test(name),
      )!
      const record = gunzipSync(Buffer.from(entry.split(' ')[1]!, 'base64')).toString()
      expect(record).toContain(server.replace('://', '://***@'))
      expect(record).not.toContain('in-the-host')
      expect((await mustRun(project, 'destroy', inputs)).status).toBe('destroyed')
    },
  )
})
