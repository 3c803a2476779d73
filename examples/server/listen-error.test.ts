import { expect, it } from "vitest";
import { explainListenError } from "./listen-error.ts";

it.each([
  ["EADDRINUSE", "Port 80 on here is already in use."],
  ["EACCES", "may not listen on port 80"],
  ["EADDRNOTAVAIL", '--host is "here"'],
  ["ENOTFOUND", '--host is "here"'],
  ["EMFILE", "Cannot listen on port 80 of here: its own words"],
])("explains %s", (code, text) => {
  expect(explainListenError({ code, message: "its own words" }, { host: "here", port: 80 })).toContain(text);
});
