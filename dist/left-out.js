export const OidcClient = undefined
