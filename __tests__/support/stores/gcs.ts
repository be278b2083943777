// A stand-in for Google Cloud Storage: the part of its JSON API, and the plain download, that the backend uses.
import { json, type Reply, type Request, serve } from './loopback.js'
import { Objects, type StoredObject } from './objects.js'
import type { TestStore } from './store.js'

const BUCKET = 'states'
const TOKEN = 'ya29.stand-in-access-token'
const OBJECTS = `/storage/v1/b/${BUCKET}/o`

const refusal = (code: number, message: string) => json({ error: { code, message } }, code)

function resourceOf({ name, content, generation, md5 }: StoredObject) {
  return { bucket: BUCKET, name, generation: String(generation), size: String(content.length), md5Hash: md5 }
}

/** The second part of a `multipart/related` body. */
function mediaOf({ headers, body }: Request): Buffer {
  const boundary = `\r\n--${/boundary=(.+)/.exec(headers['content-type']!)![1]}`
  const start = body.indexOf('\r\n\r\n', body.indexOf(boundary)) + 4
  return body.subarray(start, body.lastIndexOf(boundary))
}

function answer(objects: Objects, request: Request): Reply {
  const { method, url, headers } = request
  if (headers.authorization !== `Bearer ${TOKEN}`) return refusal(401, 'Invalid Credentials')
  const query = url.searchParams
  if (url.pathname === OBJECTS) {
    const prefix = query.get('prefix') ?? ''
    const inFolder = ({ name }: StoredObject) => !query.get('delimiter') || !name.includes('/', prefix.length)
    return json({ items: objects.list(prefix).filter(inFolder).map(resourceOf) })
  }

  const isApi = url.pathname.startsWith(OBJECTS)
  const name =
    query.get('name') ?? decodeURIComponent(url.pathname.slice((isApi ? OBJECTS : `/${BUCKET}`).length + 1))
  const object = objects.get(name)
  const expected = query.get('ifGenerationMatch')
  if (expected && Number(expected) !== (object?.generation ?? 0)) return refusal(412, 'Precondition Failed')
  if (method === 'POST') return json(resourceOf(objects.put(name, mediaOf(request))))
  if (!object) return refusal(404, `No such object: ${BUCKET}/${name}`)
  if (method === 'DELETE') {
    objects.delete(name)
    return { status: 204 }
  }
  if (isApi && query.get('alt') !== 'media') return json(resourceOf(object))
  return { status: 200, body: object.content, headers: { 'x-goog-generation': String(object.generation) } }
}

export async function startGcs(): Promise<TestStore> {
  const objects = new Objects()
  const { url, host, stop } = await serve((request) => answer(objects, request))
  return {
    settings: (name) => ({ bucket: BUCKET, prefix: name, storage_custom_endpoint: `${url}/storage/v1/` }),
    // The second keeps Google's client from looking for a metadata server.
    env: { GOOGLE_OAUTH_ACCESS_TOKEN: TOKEN, GCE_METADATA_HOST: host },
    dump: () => objects.dump(),
    stop,
  }
}
