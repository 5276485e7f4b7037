includes: [Physics/Collision/GroupFilterTable]

records:
  SubGroupPair:
    doc: names two sub-groups of a GroupFilter, in either order.
    fields: {A: int, B: int}

settings:
  CollisionGroup:
    doc: >-
      keeps bodies apart that their layers would let collide, such as a car and its driver. Queries and characters
      ignore it.
    check: true
    fields:
      ID: {type: int, min: 0, max: 1e9, doc: Only bodies with the same ID are kept apart. 0 is no group.}
      Filter:
        type: GroupFilter
        optional: true
        doc: "Two bodies of a group collide only if they share a filter, and it allows their sub-groups."
      SubGroup: {type: int, min: 0, doc: One of the filter's sub-groups. Bodies of one sub-group never collide.}

objects:
  GroupFilter:
    kind: shared
    cpp: GroupFilterTable
    doc: says which sub-groups of a CollisionGroup collide. It never changes, so groups and worlds may share it.

functions:
  NewGroupFilter:
    args: {subGroups: {type: int, min: 1, max: 4096}, apart: [SubGroupPair]}
    returns: GroupFilter
    check: true
    after: true
    doc: >-
      builds a filter in which all sub-groups collide but the pairs in apart, such as the neighbouring links of a chain.
