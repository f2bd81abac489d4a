export { library as default } from "../../tooling/config/tsup.js";
