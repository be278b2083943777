import { createHash } from 'node:crypto'

export interface StoredObject {
  name: string
  content: Buffer
  /** Higher with every write. */
  generation: number
  md5: string
}

/** The bucket behind a stand-in. */
export class Objects {
  private readonly all = new Map<string, StoredObject>()
  private writes = 0

  get(name: string) {
    return this.all.get(name)
  }

  put(name: string, content: Buffer) {
    const md5 = createHash('md5').update(content).digest('base64')
    const object = { name, content, generation: ++this.writes, md5 }
    this.all.set(name, object)
    return object
  }

  delete(name: string) {
    return this.all.delete(name)
  }

  list(prefix: string | null) {
    const found = [...this.all.values()].filter(({ name }) => name.startsWith(prefix ?? ''))
    return found.sort((a, b) => (a.name < b.name ? -1 : 1))
  }

  dump() {
    const entries = this.list('').map(({ name, generation, content }) => [
      name,
      `${generation} ${String(content)}`,
    ])
    return Promise.resolve(Object.fromEntries(entries) as Record<string, string>)
  }
}
