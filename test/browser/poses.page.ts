// Runs in the browser, where it puts poses beside what the real engines say of the same objects.
import Phaser from "phaser";
import { DirectionalLight, Group, Mesh, PerspectiveCamera, Scene, SpotLight, Vector3 } from "three";
import { copy, phaserPose, threePose } from "watchword/space";

const flat = ({ x, y }) => ({ x, y });

function inScene(run) {
  return new Promise((resolve) => {
    const scene = {
      create() {
        resolve(run(this));
      },
    };
    new Phaser.Game({
      type: Phaser.CANVAS,
      banner: false,
      audio: { noAudio: true },
      physics: { default: "arcade" },
      scene,
    });
  });
}

/** A mirrored sprite whose art faces up, in two containers: as it was made, and after its pose is written. */
export const nestedSprite = (position, facing) =>
  inScene(({ add }) => {
    const sprite = add.sprite(3, 4, "__DEFAULT").setRotation(2.5).setScale(2, -1);
    const deck = add.container(10, -20, [sprite]).setRotation(-0.7).setScale(2, 0.5);
    add.container(100, 50, [deck]).setRotation(1.1).setScale(-1.5, 1);
    const pose = phaserPose(sprite, { forward: { x: 0, y: -1 } });
    const look = () => {
      const { tx, ty, c, d } = sprite.getWorldTransformMatrix();
      return {
        pose: { position: copy(pose.position), facing: copy(pose.facing) },
        engine: { position: { x: tx, y: ty }, facing: flat(new Phaser.Math.Vector2(-c, -d).normalize()) },
      };
    };
    const before = look();
    Object.assign(pose.position, position);
    Object.assign(pose.facing, facing);
    return [before, look()];
  });

/** Writes each facing to a sprite with a physics body, and reads it after a second of physics. */
export const underPhysics = (facings) =>
  inScene(({ physics }) => {
    const sprites = facings.map(() => physics.add.sprite(0, 0, "__DEFAULT"));
    const views = sprites.map((sprite, index) => Object.assign(phaserPose(sprite).facing, facings[index]));
    for (let frame = 0; frame < 60; frame++) {
      physics.world.update(0, 17);
      physics.world.postUpdate();
    }
    return views.map(copy);
  });

const KINDS = { mesh: Mesh, camera: PerspectiveCamera, light: SpotLight, sun: DirectionalLight };

/** A pivoted object under two turned, stretched and pivoted parents: as it was made, and after its pose is written. */
export function nestedObject(kind, position, facing) {
  const object = new KINDS[kind]();
  const deck = new Group().add(object);
  const ship = new Group().add(deck);
  new Scene().add(ship);
  [object, deck, ship].forEach((node, depth) => {
    node.position.set(1 + depth, -2, 3 * depth);
    node.rotation.set(0.3, 1 + depth, -0.4);
    node.scale.set(1, 2, 0.5 + depth);
  });
  deck.pivot = new Vector3(1, 2, 3);
  object.pivot = new Vector3(-2, 0.5, 1);
  if (kind === "light") ship.add(object.target);
  const origin = () => object.getWorldPosition(new Vector3());
  const direction = () =>
    object.target
      ? object.target.getWorldPosition(new Vector3()).sub(origin()).normalize()
      : object.getWorldDirection(new Vector3());
  const pose = threePose(object, { tilt: true });
  const look = () => ({
    pose: { position: copy(pose.position), facing: copy(pose.facing) },
    engine: {
      position: copy(origin()),
      facing: copy(direction()),
    },
  });
  const before = look();
  Object.assign(pose.position, position);
  Object.assign(pose.facing, facing);
  return [before, look()];
}

/** The angle between an object that its pose has turned and one that `lookAt` has, by their Euler angles. */
export function againstLookAt(kind, facing, lookedAt) {
  const [ours, theirs] = [new KINDS[kind](), new KINDS[kind]()];
  Object.assign(threePose(ours).facing, facing);
  theirs.lookAt(theirs.position.clone().add(lookedAt));
  return theirs.quaternion.angleTo(ours.quaternion.clone().setFromEuler(ours.rotation));
}
