import type { Env } from '../../core/context.js'
import { terraformEnvironment } from '../../terraform/environment.js'

/**
 * Terragrunt's settings that would run other units or another program, read states without the shim, or write into the
 * checkout. All other TG_ variables are kept, since projects read their own with get_env.
 */
const WITHHELD =
  /^(TG|TERRAGRUNT)_(ALL|GRAPH(_ROOT)?|FILTER.*|CONFIG|WORKING_DIR|DOWNLOAD(_DIR)?|TF_?PATH|SOURCE|(NO_)?AUTO_INIT|EXPERIMENT(_MODE|AL_ENGINE)|.*FETCH.*OUTPUT_FROM_STATE|PROVIDER_CACHE.*|DESTROY_DEPENDENCIES_CHECK|(INPUTS_)?DEBUG|REPORT_.*|RENDER_.*|(JSON_)?OUT_DIR|LOG_.*|JSON_LOG|CTX_.*)$/
const UNSAFE_EXPERIMENTS = ['dependency-fetch-output-from-state', 'iac-engine']
const BOOTSTRAP = /^(TG|TERRAGRUNT)_(BACKEND_(REQUIRE_)?BOOTSTRAP|FAIL_ON_STATE_BUCKET_CREATION)$/

const FIXED = {
  TG_NON_INTERACTIVE: 'true',
  TG_NO_COLOR: 'true',
  TG_NO_TIPS: 'true',
  TG_LOG_CUSTOM_FORMAT: '%msg',
  TG_NO_AUTO_PROVIDER_CACHE_DIR: 'true',
  TG_NO_DEPENDENCY_FETCH_OUTPUT_FROM_STATE: 'true',
}

/** Whether the user lets Terragrunt create a state bucket. Terragrunt takes `1`, `t` and `true` for yes. */
export function asksForBootstrap(env: Env): boolean {
  return /^(1|t|true)$/i.test(env.TG_BACKEND_BOOTSTRAP ?? '')
}

/** `bootstrap`: Terragrunt may create the state bucket, if the user has asked it to. */
export function terragruntEnvironment(
  env: Env,
  { shim, downloads, bootstrap }: { shim: string; downloads: string; bootstrap: boolean },
): Env {
  const kept = Object.entries(env).flatMap(([name, value]): [string, string | undefined][] => {
    if (WITHHELD.test(name) || (!bootstrap && BOOTSTRAP.test(name))) return []
    if (!/^(TG|TERRAGRUNT)_EXPERIMENT$/.test(name)) return [[name, value]]
    const safe = (value ?? '').split(',').filter((item) => item && !UNSAFE_EXPERIMENTS.includes(item.trim()))
    return safe.length > 0 ? [[name, safe.join(',')]] : []
  })
  return { ...Object.fromEntries(kept), ...FIXED, TG_TF_PATH: shim, TG_DOWNLOAD_DIR: downloads }
}

/** A call's environment without Mayfly's settings for Terragrunt, since a provisioner may run its own Terragrunt. */
export function environmentOfCall({ env, cwd }: { env: Env; cwd: string }): Env {
  const ours = [...Object.keys(FIXED), 'TG_TF_PATH', 'TG_DOWNLOAD_DIR']
  const rest = Object.entries(env).filter(([name]) => !ours.includes(name))
  return terraformEnvironment(Object.fromEntries(rest), cwd)
}
