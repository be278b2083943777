import { readdirSync, readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { basename, join } from 'node:path'
import { gunzipSync } from 'node:zlib'
import { build, type Plugin } from 'esbuild'
import { ROOT } from '../root.js'

export type Bundle = Map<string, string | Uint8Array>

/** What CommonJS libraries use, and an ES module does not have. */
const COMMON_JS = `const require = process.getBuiltinModule('module').createRequire(import.meta.url), __dirname = import.meta.dirname;`
const WASM = 'main.wasm'
const WASM_READ = `(0, zlib_1.gunzipSync)(await fs.readFile((0, path_1.join)(__dirname, "..", "${WASM}.gz")))`

/**
 * Every file of dist/, by name. The three entries share their chunks, and each loads only those that it needs.
 * In the bundle, `import()` of a CommonJS library gives only its `default`.
 */
export async function bundle(): Promise<Bundle> {
  const entries = 'src/commands/entries'
  const { outputFiles, metafile } = await build({
    absWorkingDir: ROOT,
    entryPoints: { main: `${entries}/action.ts`, post: `${entries}/post.ts`, cli: `${entries}/cli.ts` },
    outdir: 'dist',
    bundle: true,
    splitting: true,
    platform: 'node',
    format: 'esm',
    target: 'node20',
    mainFields: ['module', 'main'],
    banner: { js: COMMON_JS },
    // Go's WebAssembly loader names this module for a case that never occurs in Node.
    external: ['performance'],
    plugins: [withoutUnusedToolkit, withoutOptionalPackage, parserWasm],
    metafile: true,
    write: false,
  })
  const files: Bundle = new Map(outputFiles.map(({ path, contents }) => [basename(path), contents]))
  const packed = createRequire(import.meta.url).resolve(`@cdktf/hcl2json/${WASM}.gz`)
  files.set(WASM, gunzipSync(readFileSync(packed)))
  files.set('licenses.txt', licensesOf(Object.keys(metafile.inputs)))
  return files
}

/**
 * The toolkit loads its HTTP client and `platform` at every start, and Mayfly calls neither. Without the client,
 * `getIDToken` and `downloadTool` do not work in the bundle: send requests with src/core/http.ts.
 */
const withoutUnusedToolkit: Plugin = {
  name: 'without-unused-toolkit',
  setup(build) {
    build.onResolve({ filter: /^@actions\/http-client|^\.\/platform\.js$/ }, ({ importer }) =>
      importer.includes('@actions') ? { path: 'toolkit', namespace: 'left-out' } : undefined,
    )
    build.onLoad({ filter: /^/, namespace: 'left-out' }, () => ({
      contents: 'export let HttpClient, BearerCredentialHandler',
    }))
  },
}

/** fdir runs any picomatch that lies in a node_modules above dist/, for a feature that Mayfly does not use. */
const withoutOptionalPackage: Plugin = {
  name: 'without-optional-package',
  setup(build) {
    build.onResolve({ filter: /^module$/ }, ({ importer }) =>
      importer.includes('fdir') ? { path: 'module', namespace: 'no-require' } : undefined,
    )
    build.onLoad({ filter: /^/, namespace: 'no-require' }, () => ({
      contents: 'export function createRequire() {}',
    }))
  },
}

/** Points hcl2json at the copy of its WebAssembly in dist/. That is unpacked, since git and npm compress it anyway. */
const parserWasm: Plugin = {
  name: 'parser-wasm',
  setup(build) {
    build.onLoad({ filter: /hcl2json.lib.bridge\.js$/ }, ({ path }) => {
      const source = readFileSync(path, 'utf8')
      if (!source.includes(WASM_READ))
        throw new Error(`${path} has no ${WASM_READ}. See how this version finds its WebAssembly.`)
      return { contents: source.replace(WASM_READ, `fs.readFile(__dirname + "/${WASM}")`) }
    })
  },
}

/** The licence of each package that the bundle has code of. */
function licensesOf(inputs: string[]): string {
  const folders = inputs.flatMap((input) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(input)?.[0] ?? [])
  const texts = [...new Set(folders)].sort().map((folder) => {
    const read = (name: string): string => readFileSync(join(ROOT, folder, name), 'utf8').replaceAll('\r', '')
    const { name, license } = JSON.parse(read('package.json')) as { name: string; license: string }
    const files = readdirSync(join(ROOT, folder)).filter((file) => /^licen[cs]e/i.test(file))
    return [name, license, ...files.sort().map(read)].join('\n').trim()
  })
  return `${texts.join('\n\n')}\n`
}
