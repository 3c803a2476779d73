import { it } from "vitest";

it("plays", () => import("./main.js"));
