/** How every library is built: ESM, CommonJS and types. */
export const library = {
  entry: ["src/index.ts"],
  format: ["esm", "cjs"],
  target: "es2022",
  dts: true,
  clean: true,
  sourcemap: true,
};
