// `watchword/frames`: what compiled generators call. It is no part of the API, and changes with the plugin.
export { acted } from "./acted.ts";
export { enter } from "./frame.ts";
export { install, shape } from "./install.ts";
export { mark, markMethods } from "./marks.ts";
