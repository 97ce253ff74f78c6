import { Document, NodeIO } from '@gltf-transform/core';
import { Matrix4 } from 'three';
import { expect, test } from 'vitest';
import { bake, toArray } from '../../engine/index.ts';
import { importFiles } from './model.fixture.ts';

const QUARTER_ABOUT_X = [-Math.SQRT1_2, 0, 0, Math.SQRT1_2];
const perVertex = values => [...values, ...values, ...values];
const FIRST_JOINT = { JOINTS_0: new Uint8Array(12), WEIGHTS_0: new Float32Array(perVertex([1, 0, 0, 0])) };

/** A triangle with two joints under one armature. Its own node's transform must not count. */
const importRig = async ({
  corners = new Float32Array([0, 0, 0, 1, 0, 0, 0, 1, 0]),
  skinning = FIRST_JOINT,
  binds,
  pose,
}) => {
  const document = new Document();
  const buffer = document.createBuffer();
  const accessor = (type, array) => document.createAccessor().setType(type).setArray(array).setBuffer(buffer);
  const primitive = document.createPrimitive().setAttribute('POSITION', accessor('VEC3', corners));
  for (const [name, array] of Object.entries(skinning)) {
    const isFraction = name.startsWith('WEIGHTS') && array instanceof Uint8Array;
    primitive.setAttribute(name, accessor('VEC4', array).setNormalized(isFraction));
  }
  const [armature, hip, knee, body] = ['armature', 'hip', 'knee', 'body'].map(name => document.createNode(name));
  const skin = document.createSkin().addJoint(hip).addJoint(knee);
  if (binds) skin.setInverseBindMatrices(accessor('MAT4', new Float32Array(binds.flatMap(bind => bind.elements))));
  body.setMesh(document.createMesh().addPrimitive(primitive)).setSkin(skin).setTranslation([9, 9, 9]);
  document
    .createScene()
    .addChild(armature.addChild(hip.addChild(knee)))
    .addChild(body);
  const addTarget = offsets =>
    primitive.addTarget(document.createPrimitiveTarget().setAttribute('POSITION', accessor('VEC3', offsets)));
  pose?.({ armature, hip, knee, body, addTarget });
  const { shape } = await importFiles({ 'a.glb': await new NodeIO().writeBinary(document) }, 'grid=4000');
  const places = shape.vertices.map(vertex => toArray(vertex).map(value => Math.round(value * 100) / 100 + 0));
  return {
    places: places.sort().join(' '),
    normal: [...bake(shape).normals.slice(0, 3)].map(value => Math.round(value) + 0),
  };
};

test.each([
  [
    'quantized corners get their size from the inverse bind matrix',
    {
      corners: new Uint16Array([0, 0, 0, 16383, 0, 0, 0, 16383, 0]),
      binds: [0, 1].map(() => new Matrix4().makeScale(2 / 16383, 2 / 16383, 2 / 16383)),
    },
    '0,0,0 0,2,0 2,0,0',
  ],
  [
    'the armature stands a figure up, and a joint at its bind place moves nothing',
    {
      binds: [0, 1].map(() => new Matrix4().makeTranslation(-3, 0, 0)),
      pose: ({ armature, hip }) => armature.setRotation(QUARTER_ABOUT_X) && hip.setTranslation([3, 0, 0]),
    },
    '0,0,-1 0,0,0 1,0,0',
  ],
  [
    'weights blend across sets, as bytes, and whatever their sum',
    {
      skinning: {
        JOINTS_0: new Uint8Array(perVertex([0, 99, 0, 0])),
        WEIGHTS_0: new Uint8Array(perVertex([150, 0, 0, 0])),
        JOINTS_1: new Uint16Array(perVertex([0, 0, 1, 0])),
        WEIGHTS_1: new Uint8Array(perVertex([0, 0, 50, 0])),
      },
      pose: ({ knee }) => knee.setTranslation([0, 0, 4]),
    },
    '0,0,1 0,1,1 1,0,1',
  ],
  [
    'a vertex without weight follows its first joint',
    { skinning: { ...FIRST_JOINT, WEIGHTS_0: new Float32Array(12) }, pose: ({ hip }) => hip.setScale([2, 2, 2]) },
    '0,0,0 0,2,0 2,0,0',
  ],
  [
    'morph weights apply before the skin',
    {
      pose: ({ hip, body, addTarget }) => {
        addTarget(new Float32Array(perVertex([0, 0, 2])));
        body.getMesh().setWeights([0.5]);
        hip.setScale([2, 2, 2]);
      },
    },
    '0,0,2 0,2,2 2,0,2',
  ],
])('%s', async (_, rig, places) => expect((await importRig(rig)).places).toBe(places));

test('a mirrored joint keeps the front outside', async () => {
  const mirrored = await importRig({ pose: ({ hip }) => hip.setScale([-1, 1, 1]) });
  expect(mirrored).toEqual({ places: '-1,0,0 0,0,0 0,1,0', normal: [0, 0, 1] });
});

test.each([
  [{ skinning: { ...FIRST_JOINT, JOINTS_0: new Uint8Array(12).fill(2) } }, /names a missing joint/],
  [{ skinning: { JOINTS_0: FIRST_JOINT.JOINTS_0 } }, /has no WEIGHTS_0/],
  [{ binds: [new Matrix4()] }, /fewer inverse bind matrices/],
])('damaged skin %# names its cause', (rig, cause) => expect(importRig(rig)).rejects.toThrow(cause));
