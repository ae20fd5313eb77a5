// Zod would otherwise try `new Function` when the first schema is made. So index.html loads this before all else.
Object.assign(globalThis, { __zod_globalConfig: { jitless: true } })

/** A library that adds style elements must put this on them. */
export const CSP_NONCE = document.querySelector<HTMLMetaElement>('meta[property=csp-nonce]')?.nonce ?? ''
