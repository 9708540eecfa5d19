/** A file that the build makes. This module lies two folders down both in `src` and in the command's bundle. */
export const builtFile = (path: string): URL => new URL(`../../dist/${path}`, import.meta.url);
