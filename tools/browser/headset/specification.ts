// Where iwer departs from the WebXR specification in ways that games meet, it is brought back.

import { XRInputSourceEvent, XRReferenceSpace, XRRigidTransform, XRSession } from 'iwer';
import { globals, wrapMethod } from '../page/patch.ts';

export const followSpecification = (): void => {
  // iwer reads the transform as if it were a matrix.
  wrapMethod(XRReferenceSpace.prototype, 'getOffsetReferenceSpace', (original, space, [transform]) =>
    original.call(space, transform.matrix),
  );
  // A coordinate that is left out has a default.
  globals.XRRigidTransform = new Proxy(XRRigidTransform, {
    construct: (Transform, [position, orientation]) =>
      new Transform(DOMPoint.fromPoint(position), DOMPoint.fromPoint(orientation)),
  });
  // `select` and `squeeze` come when the button is let go, and iwer sends them when it is pressed.
  wrapMethod(XRSession.prototype, 'dispatchEvent', (original, session, [event]) => {
    const [, action, phase] = /^(select|squeeze)(end)?$/.exec(event.type) ?? [];
    if (action && !phase) return true;
    if (action)
      original.call(session, new XRInputSourceEvent(action, { frame: event.frame, inputSource: event.inputSource }));
    return original.call(session, event);
  });
};
