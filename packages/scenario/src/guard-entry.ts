// `watchword/guard`: the ready brains, and the scenarios that play them. It is composed here, above both.
export * from "@watchword/guard";
export * from "./api.ts";
