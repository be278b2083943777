// A stand-in for Alibaba Cloud OSS: the four calls that the backend makes. It checks no signature, and has no
// Tablestore, so nothing is locked.
import { type Reply, type Request, serve } from './loopback.js'
import { Objects } from './objects.js'
import type { TestStore } from './store.js'

const BUCKET = 'states'

function answer(objects: Objects, { method, url, body }: Request): Reply {
  const name = decodeURIComponent(url.pathname.slice(`/${BUCKET}/`.length))
  if (!name) {
    const keys = objects.list(url.searchParams.get('prefix')).map((object) => encodeURIComponent(object.name))
    const contents = keys.map((key) => `<Contents><Key>${key}</Key></Contents>`).join('')
    return {
      status: 200,
      body: `<ListBucketResult><IsTruncated>false</IsTruncated>${contents}</ListBucketResult>`,
    }
  }
  if (method === 'PUT') return { status: 200, headers: { etag: objects.put(name, body).md5 } }
  if (method === 'DELETE') {
    objects.delete(name)
    return { status: 204 }
  }
  const object = objects.get(name)
  if (object) return { status: 200, body: object.content }
  return { status: 404, body: '<Error><Code>NoSuchKey</Code></Error>' }
}

export async function startOss(): Promise<TestStore> {
  const objects = new Objects()
  const { url, stop } = await serve((request) => answer(objects, request))
  return {
    settings: (name) => ({ bucket: BUCKET, prefix: name, endpoint: url }),
    env: { ALICLOUD_ACCESS_KEY: 'stand-in-key-id', ALICLOUD_SECRET_KEY: 'stand-in-key-secret' },
    dump: () => objects.dump(),
    stop,
  }
}
