import { createMemoryStore } from "./index.ts";
import { testStore } from "./store-contract.fixture.ts";

testStore(createMemoryStore);
