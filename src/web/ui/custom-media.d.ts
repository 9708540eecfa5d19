/** The `@custom-media` queries of tokens.css, by name, for `matchMedia`. vite.config.ts defines it. */
declare const CUSTOM_MEDIA: Record<`--${string}`, string>;
