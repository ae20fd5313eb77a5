import { config } from 'zod'

// Zod would otherwise try `new Function` when the first schema is made, so this module is imported first.
config({ jitless: true })

/** A library that adds style elements must put this on them. */
export const CSP_NONCE = document.querySelector<HTMLMetaElement>('meta[property=csp-nonce]')?.nonce ?? ''
