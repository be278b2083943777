const require = process.getBuiltinModule('module').createRequire(import.meta.url), __dirname = import.meta.dirname;
import {
  messageOf
} from "./chunk-QTGZBBEK.js";

// src/core/http.ts
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { unescape } from "node:querystring";
import { setTimeout as sleep } from "node:timers/promises";
import { createSecureContext, rootCertificates } from "node:tls";
import { gunzipSync } from "node:zlib";

// src/core/proxy.ts
var LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;
function proxyFor({ protocol, hostname, port }, env) {
  const read = (name) => (env[name] || env[name.toLowerCase()] || "").trim();
  const secure = protocol === "https:";
  const proxy = read(secure ? "HTTPS_PROXY" : "HTTP_PROXY");
  const hosts = [hostname, `${hostname}:${port || (secure ? 443 : 80)}`];
  const exempts = (entry) => entry === "*" || hosts.some((host) => host === entry || host.endsWith(`.${entry.replace(/^\*?\./, "")}`));
  const exemptions = read("NO_PROXY").toLowerCase().match(/[^\s,]+/g) ?? [];
  if (!proxy || LOOPBACK.test(hostname) || exemptions.some(exempts)) return void 0;
  return proxy.includes("://") ? proxy : `http://${proxy}`;
}

// src/core/http.ts
var PermanentError = class extends Error {
};
var PAUSES = [300, 600, 1200, 2400];
var SILENCE_LIMITS = { headersTimeout: 6e4, bodyTimeout: 6e4 };
var MAX_REDIRECTS = 10;
var MAX_BYTES = 512 * 2 ** 20;
var SYSTEM_BUNDLES = [
  "/etc/ssl/certs/ca-certificates.crt",
  "/etc/pki/tls/certs/ca-bundle.crt",
  "/etc/ssl/cert.pem"
];
var contexts = /* @__PURE__ */ new Map();
function isSafeToRetry(method, status) {
  return status === 429 || method === "GET" && (status === void 0 || status === 408 || status >= 500);
}
var HttpClient = class {
  constructor(env, policy = {}) {
    this.env = env;
    this.policy = policy;
  }
  env;
  policy;
  agents = /* @__PURE__ */ new Map();
  /** Returns the last response, whatever its status. Throws when there is none; the message names only the cause. */
  async send(method, url, request = {}) {
    const { pauses = PAUSES, shouldRetry = isSafeToRetry, onRetry } = this.policy;
    for (let retries = 0; ; retries++) {
      const pause = pauses[retries] ?? 0;
      const mayRetry = (status) => retries < pauses.length && !request.signal?.aborted && shouldRetry(method, status);
      try {
        const response = await this.attempt(method, url, request);
        if (!mayRetry(response.status)) return response;
        onRetry?.(`the server answered ${response.status}`);
      } catch (error) {
        if (error instanceof PermanentError || !mayRetry()) throw new Error(causeOf(error), { cause: error });
        onRetry?.(causeOf(error));
      }
      await sleep(pause * (2 + 2 * Math.random()) / 3);
    }
  }
  attempt(method, url, request) {
    const { timeout } = this.policy;
    const signal = request.signal ?? (timeout === void 0 ? void 0 : AbortSignal.timeout(timeout));
    if (!signal) return this.followRedirects(method, url, request);
    signal.throwIfAborted();
    const aborted = once(signal, "abort").then(() => Promise.reject(signal.reason));
    return Promise.race([this.followRedirects(method, url, { ...request, signal }), aborted]);
  }
  /** Each redirect may need another proxy. undici's `fetch` would follow them, but refuses ports such as 10080. */
  async followRedirects(method, start, request) {
    const authorization = basicAuth(start);
    const ownHeaders = { ...authorization && { authorization }, ...request.headers };
    let url = start;
    for (let redirects = 0; redirects <= MAX_REDIRECTS; redirects++) {
      const agent = await this.agentFor(url);
      const response = await agent.request({
        ...request,
        origin: url.origin,
        path: url.pathname + url.search,
        method,
        headers: {
          "user-agent": "mayfly",
          "accept-encoding": "gzip",
          ...url.origin === start.origin && ownHeaders
        },
        ...SILENCE_LIMITS
      });
      const { statusCode: status, headers } = response;
      const body = await bodyOf(response);
      const isRedirect = method === "GET" ? status >= 300 && status < 400 : status === 307 || status === 308;
      const next = isRedirect && typeof headers.location === "string" && new URL(headers.location, url);
      if (!next || method !== "GET" && next.origin !== start.origin) return { status, headers, body };
      if (![url.protocol, "https:"].includes(next.protocol))
        throw new PermanentError("it redirects to an insecure address");
      url = next;
    }
    throw new PermanentError("it redirects in a circle");
  }
  async agentFor(url) {
    const undici = (await import("./undici-YMIBAZY5.js")).default;
    const { Agent, ProxyAgent } = undici;
    const proxy = proxyFor(url, this.env);
    if (proxy && (!/^https?:/i.test(proxy) || !URL.canParse(proxy)))
      throw new PermanentError(`${url.protocol.slice(0, -1)}_proxy is not an http:// or https:// URL`);
    const route = `${url.protocol} ${proxy}`;
    let agent = this.agents.get(route);
    if (!agent) {
      const uri = proxy && new URL(proxy);
      const usesTls = [url, uri].some((one) => one && one.protocol === "https:");
      const tls = usesTls ? { secureContext: trustedAuthorities(this.env) } : {};
      agent = uri ? new ProxyAgent({ uri: uri.origin, token: basicAuth(uri), requestTls: tls, proxyTls: tls }) : new Agent({ connect: tls });
      this.agents.set(route, agent);
    }
    return agent;
  }
};
function trustedAuthorities(env) {
  const files = [env.SSL_CERT_FILE || SYSTEM_BUNDLES.find(existsSync), env.NODE_EXTRA_CA_CERTS];
  const added = files.flatMap((file) => file && existsSync(file) ? readFileSync(file, "utf8") : []);
  const context = contexts.get(added.join()) ?? createSecureContext({ ca: [...rootCertificates, ...added] });
  contexts.set(added.join(), context);
  return context;
}
function basicAuth({ username, password }) {
  if (!username && !password) return void 0;
  return `Basic ${Buffer.from(`${unescape(username)}:${unescape(password)}`).toString("base64")}`;
}
async function bodyOf({ body, headers }) {
  const chunks = [];
  let size = 0;
  for await (const chunk of body) {
    size += chunk.length;
    if (size > MAX_BYTES) throw new PermanentError(`it is over the limit of ${MAX_BYTES / 2 ** 20} MiB`);
    chunks.push(chunk);
  }
  const bytes = Buffer.concat(chunks);
  const isGzipped = size > 0 && headers["content-encoding"] === "gzip";
  return isGzipped ? gunzipSync(bytes, { maxOutputLength: MAX_BYTES }) : bytes;
}
function causeOf(error) {
  const { cause, errors } = error;
  const inner = typeof cause === "object" && cause !== null ? cause : errors?.[0];
  return inner ? causeOf(inner) : messageOf(error).replace(/\.$/, "");
}

export {
  HttpClient
};
