import { baseTarget } from '../../src/isolation/target.js'
import { describeWith, Project, startMinio } from '../support/index.js'
import { openStore } from '../support/open-store.js'
import { Relay } from '../support/relay.js'

describeWith(['terraform', 'minio'], "another environment's state on s3", () => {
  test('is read again if its owner makes it shorter while it is being read', async () => {
    const minio = await startMinio()
    const [bucket, relay] = [await minio.bucket(), await new Relay(minio.url).start()]
    const outputs = { name: { value: 'production', type: 'string' } }
    const text = JSON.stringify({ version: 4, serial: 1, lineage: 'a', outputs })
    await bucket.put('prod.tfstate', text + ' '.repeat(100))
    const project = new Project({}, { env: minio.env })
    const settings = { ...bucket.settings('prod.tfstate'), endpoints: { s3: relay.url } }
    const { store, base, tool } = openStore(project, { type: 's3', settings })

    const download = relay.hold((line) => /^GET .*prod\.tfstate$/.test(line))
    const peeking = store.state(baseTarget(base), { tool, env: project.env }, 'plan-failed').peek()
    await download.reached()
    await bucket.put('prod.tfstate', text)
    download.release()
    expect((await peeking)?.outputs.name?.value).toBe('production')
  })
})
