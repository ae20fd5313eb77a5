// Zod would otherwise try `new Function` when the first schema is made. Set this way, it need not be loaded yet.
Object.assign(globalThis, { __zod_globalConfig: { jitless: true } })

/** A library that adds style elements must put this on them. */
export const CSP_NONCE = document.querySelector<HTMLMetaElement>('meta[property=csp-nonce]')?.nonce ?? ''
