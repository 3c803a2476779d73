// What only space, perception and navcat use. The build shortens the names of its members.
export { spoiltPosesIn, type SpoiltPoses } from "./spoilt-poses.ts";
