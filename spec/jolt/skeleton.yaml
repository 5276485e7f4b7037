includes: [Skeleton/SkeletonMapper]

aliases:
  joints: [JointTransform]

records:
  JointTransform:
    doc: places one joint of a skeleton.
    fields:
      Translation: {type: vec3, unit: m}
      Rotation: quat

objects:
  SkeletonMapper:
    kind: shared
    cpp: SkeletonMapper
    doc: >-
      carries poses between a ragdoll's skeleton and a more detailed one for animation. It belongs to no world
      and never changes, so goroutines may share it.

functions:
  BuildSkeletonMapper:
    native: true
    args:
      ragdollParents: [u32]
      ragdollPose: joints
      animationParents: [u32]
      animationPose: joints
      shift: vec3
      matches: [u32]
      locks: [u32]
    returns: SkeletonMapper

methods:
  SkeletonMapper:
    ShortChain: {args: {ragdollPose: joints, local: joints}, returns: int, native: true, shim: true}
    Map: {args: {ragdollPose: joints, local: joints}, appends: JointTransform, native: true, shim: true}
    MapReverse: {args: {animationPose: joints}, appends: JointTransform, native: true, shim: true}
