import { transform } from 'esbuild'

/** In jest's sandbox each use of a global is a slow call, which makes a loop with `Math` many times slower. */
const banner = 'const { Array, Math, Number, Object, String } = globalThis;'

/** Strips the types for jest. `npm run typecheck` and `npm run lint` check them. */
export default {
  async processAsync(source, sourcefile) {
    const options = { loader: 'ts', target: 'node20', sourcemap: 'inline', sourcefile, banner }
    return { code: (await transform(source, options)).code }
  },
}
