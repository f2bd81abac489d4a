// Packs every public package into a folder: npm run tarballs [-- FOLDER]
import { resolve } from "node:path";
import { build, pnpm } from "./ready.js";

build({ everything: true });
const folder = resolve(process.env.INIT_CWD ?? ".", process.argv[2] ?? "tarballs");
pnpm("--filter=./packages/*", "--filter=@coref/cli", "--reporter=silent", "pack", "--pack-destination", folder);
console.log(folder);
