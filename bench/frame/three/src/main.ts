import {
  BoxGeometry,
  DirectionalLight,
  DynamicDrawUsage,
  HemisphereLight,
  InstancedMesh,
  Mesh,
  MeshLambertMaterial,
  Object3D,
  PerspectiveCamera,
  Scene,
  WebGLRenderer,
} from 'three';

const renderer = new WebGLRenderer({ canvas: document.querySelector('canvas')!, antialias: true });
renderer.shadowMap.enabled = true;
const camera = new PerspectiveCamera(57, 1, 0.1, 1000);
camera.position.set(25, 40, 60);
camera.rotation.x = -0.8;
const sun = new DirectionalLight();
sun.position.set(60, 80, 40);
sun.castShadow = true;
sun.shadow.mapSize.set(2048, 2048);
Object.assign(sun.shadow.camera, { left: -70, right: 70, top: 70, bottom: -70 });
const material = new MeshLambertMaterial();
const floor = new Mesh(new BoxGeometry(200, 1, 200), material);
floor.position.y = -2;
const scene = new Scene().add(sun, new HemisphereLight());

const addShadowed = (mesh: Mesh): void => {
  mesh.castShadow = mesh.receiveShadow = true;
  // Everything is in view, and our side does not cull either.
  mesh.frustumCulled = false;
  scene.add(mesh);
};
addShadowed(floor);

const place = (object: Object3D, index: number, tick: number): void => {
  object.position.set(index % 50, Math.sin(tick / 9 + index), (index / 50) % 40);
  object.rotation.y = tick / 9 + index;
};

const meshes = (count: number) => {
  const geometries = Array.from({ length: 10 }, (_, kind) => new BoxGeometry(0.5, 0.2 + kind / 10, 0.5));
  const boxes = Array.from({ length: count }, (_, index) => new Mesh(geometries[index % 10], material));
  boxes.forEach(addShadowed);
  return (tick: number): void => {
    boxes.forEach((box, index) => place(box, index, tick));
    renderer.render(scene, camera);
  };
};

const copies = (count: number) => {
  const mesh = new InstancedMesh(new BoxGeometry(0.1, 0.1, 0.1), new MeshLambertMaterial(), count);
  mesh.instanceMatrix.setUsage(DynamicDrawUsage);
  addShadowed(mesh);
  const pose = new Object3D();
  return (tick: number): void => {
    for (let index = 0; index < count; index++) {
      place(pose, index, tick);
      pose.updateMatrix();
      mesh.setMatrixAt(index, pose.matrix);
    }
    mesh.instanceMatrix.needsUpdate = true;
    renderer.render(scene, camera);
  };
};

Object.assign(globalThis, { createScene: (instanced: boolean, count: number) => (instanced ? copies : meshes)(count) });
