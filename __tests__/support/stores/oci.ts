// A stand-in for OCI Object Storage: an unversioned bucket, and the calls that the backend makes. It checks no
// signature.
import { json, makeCertificate, type Reply, type Request, serve } from './loopback.js'
import { Objects } from './objects.js'
import type { TestStore } from './store.js'

const [NAMESPACE, BUCKET] = ['acme', 'states']

function answer(objects: Objects, { method, url, headers, body }: Request): Reply {
  const route = url.pathname.slice(`/n/${NAMESPACE}/b/${BUCKET}/`.length)
  const listed = objects.list(url.searchParams.get('prefix'))
  if (route === 'o') return json({ objects: listed.map(({ name }) => ({ name })) })
  if (route === 'objectversions') {
    return json({ items: listed.map(({ name, generation }) => ({ name, versionId: String(generation) })) })
  }

  const name = decodeURIComponent(route.slice('o/'.length))
  const object = objects.get(name)
  const etag = String(object?.generation)
  if (headers['if-none-match'] && object)
    return json({ code: 'IfNoneMatchFailed', message: 'It exists' }, 412)
  if ((headers['if-match'] ?? etag) !== etag)
    return json({ code: 'IfMatchFailed', message: 'It changed' }, 412)
  if (method === 'PUT') return { status: 200, headers: { etag: String(objects.put(name, body).generation) } }
  if (!object) return json({ code: 'ObjectNotFound', message: `The object '${name}' was not found` }, 404)
  if (method !== 'DELETE')
    return { status: 200, body: object.content, headers: { etag, 'content-md5': object.md5 } }
  objects.delete(name)
  return { status: 204 }
}

export async function startOci(): Promise<TestStore> {
  const objects = new Objects()
  const { url, stop } = await serve((request) => answer(objects, request))
  const user = {
    region: 'us-ashburn-1',
    tenancy_ocid: 'ocid1.tenancy.oc1..standin',
    user_ocid: 'ocid1.user.oc1..standin',
    fingerprint: '00:11:22:33',
    private_key_path: makeCertificate().keyFile,
  }
  return {
    settings: (name) => ({ namespace: NAMESPACE, bucket: BUCKET, key: `${name}.tfstate`, ...user }),
    env: { OCI_CLIENT_HOST_OVERRIDES: `oci_object_storage.ObjectStorageClient=${url}` },
    dump: () => objects.dump(),
    stop,
  }
}
