import { writeFileSync } from "node:fs";
import { assemble } from "./assembly.js";

const source = `// Written by scripts/generate.js from scripts/assembly.js.\nexport const BINARY =\n  "${await assemble()}";\n`;
writeFileSync(new URL("../src/binary.ts", import.meta.url), source);
