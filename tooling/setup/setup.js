import { build } from "./ready.js";

build({ everything: true });
