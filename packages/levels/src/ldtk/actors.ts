import { checkFinite, isObject, show } from "@watchword/checks";
import type { Vec } from "@watchword/space";
import { isGuardName } from "../conventions.ts";
import type { LevelBuilder } from "../level-builder.ts";
import { within } from "../level-error.ts";
import { plus } from "../outline.ts";
import { itemsOf, outlineOf, propertiesOf, type Entity, type Field } from "./entity.ts";

const ROUTE_TYPE = /^(Array<)?(Point|EntityRef)>?$/;
const ROUTE_NAME = /^(route|path|waypoints?|next)$/i;

/** A field called "patrol" makes any entity a guard. One that is called a guard can have its route under other names. */
function routeField({ name, fields }: Entity): Field | undefined {
  const routes = fields.filter(({ type }) => ROUTE_TYPE.test(type));
  const patrol = routes.find((field) => /^patrol/i.test(field.name));
  if (patrol || !isGuardName(name)) return patrol;
  return routes.find((field) => ROUTE_NAME.test(field.name)) ?? routes.find(({ type }) => type === "Array<Point>");
}

function linkField({ fields }: Entity): Field | undefined {
  const links = fields.filter(({ type }) => type === "EntityRef");
  return links.find(({ name }) => ROUTE_NAME.test(name) || /^patrol/i.test(name)) ?? links[0];
}

function pointsOf(field: Field, { layer: { offset, gridSize } }: Entity): Vec[] {
  return itemsOf(field).map(({ cx, cy }) =>
    plus(offset, { x: (checkFinite("cx", cx) + 0.5) * gridSize, y: (checkFinite("cy", cy) + 0.5) * gridSize }),
  );
}

/** An array of references lists its stops. A single one starts a chain, which is over when it comes round again. */
function stopsOf(guard: Entity, field: Field, byIid: ReadonlyMap<unknown, Entity>, builder: LevelBuilder): Entity[] {
  const follow = (link: Field | undefined): Entity[] =>
    (link ? itemsOf(link) : []).flatMap(({ entityIid }) => {
      const stop = byIid.get(entityIid);
      if (!stop)
        builder.warn(guard.layer.name, `the route of ${show(guard.name)} has a stop that is not in this level.`);
      return stop ?? [];
    });
  if (field.type !== "EntityRef") return follow(field);
  const chain = new Set<Entity>();
  for (let [stop] = follow(field); stop && stop !== guard && !chain.has(stop); [stop] = follow(linkField(stop))) {
    chain.add(stop);
  }
  return [...chain];
}

/** Adds a level's entities, as guards, targets and the game's own objects. */
export async function addActors(file: string, entities: readonly Entity[], builder: LevelBuilder): Promise<void> {
  const byIid = new Map(entities.map((entity) => [entity.iid, entity]));
  const guards = entities.filter((entity) => isGuardName(entity.name) || routeField(entity));
  const links = guards.flatMap((guard) => routeField(guard)?.value);
  const referred = new Set(links.filter(isObject).map(({ entityIid }) => entityIid));

  // The stops of a chain can look like guards themselves, so those that head a chain go first, and claim their stops.
  const claimed = new Set<Entity>();
  for (const guard of guards.toSorted((a, b) => Number(referred.has(a.iid)) - Number(referred.has(b.iid)))) {
    if (claimed.has(guard)) continue;
    await within({ file, layer: guard.layer.name }, () => {
      const field = routeField(guard);
      const stops = field?.type.includes("EntityRef") ? stopsOf(guard, field, byIid, builder) : [];
      const points = field?.type.includes("Point") ? pointsOf(field, guard) : stops.map(({ centre }) => centre);
      for (const entity of [guard, ...stops]) claimed.add(entity);
      const properties = propertiesOf(guard.fields.filter((it) => it !== field));
      builder.actors.addGuard(guard.name, [guard.centre, ...points], properties);
    });
  }
  for (const entity of entities.filter((it) => !claimed.has(it))) {
    const { name, layer, fields } = entity;
    builder.actors.addObject(
      { name, class: name, layer: layer.name, rotation: 0, properties: propertiesOf(fields) },
      outlineOf(entity),
    );
  }
}
