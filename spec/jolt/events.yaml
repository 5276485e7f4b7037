enums:
  ContactKind:
    prefix: Contact
    doc: says what happened to a contact.
    values:
      Added: {doc: means that two sub-shapes began to touch.}
      Persisted: {doc: means that they still touch.}
      Removed: {doc: "means that they parted, fell asleep or lost a body. The event has only bodies and sub-shapes."}

fieldSets:
  contact:
    Body1: {type: Body, doc: Has the lower id of the two.}
    Body2: Body
    SubShape1: SubShapeID
    SubShape2: SubShapeID
    Point: {type: vec3, doc: The mean of the contact points on Body1.}
    Normal: {type: vec3, doc: Points from Body1 to Body2.}
    RelativeVelocity: {type: vec3, unit: m/s, doc: "Of Body2 against Body1 at Point, before the contact is solved."}
    Depth: {type: f32, unit: m, doc: "How far the shapes overlap. It is below 0 for shapes that are about to touch."}

records:
  EventSettings:
    doc: chooses the events that a world records. A new world records none.
    fields:
      ContactAdded: bool
      ContactPersisted: {type: bool, doc: Gives an event for every contact of every awake body in each collision step.}
      ContactRemoved: bool
      Sensors: bool
      Activation: bool
  ContactEvent:
    doc: is one change of contact during a step.
    include: [contact]
    fields:
      Kind: ContactKind
      Impulse:
        type: f32
        unit: N s
        doc: "An estimate of the push along Normal, as if the two bodies met alone and at Point."
      IsSensor: {type: bool, doc: "Whether the contact pushes nothing, so that Impulse is 0."}
  SensorEvent:
    doc: says that a rigid body began or ceased to overlap a sensor.
    fields:
      Sensor: Body
      Visitor: Body
      Entered: {type: bool, doc: "False if the visitor left, or if either body was removed."}
  ActivationEvent:
    doc: >-
      says that a body woke or fell asleep. Creating an awake body counts as waking it, and removing one as putting it
      to sleep.
    fields:
      Body: Body
      Active: bool

methods:
  World:
    WereBodiesInContact:
      args: {body1: Body, body2: Body}
      returns: bool
      reads: true
      doc: >-
        reports whether two bodies touched in the last step. It needs no events, and knows nothing of a pair that was
        asleep.
    SetEvents:
      args: {events: EventSettings}
      shim: true
      after: true
      doc: >-
        chooses the events that later steps record. Recording never changes the simulation. An event's body may have
        been removed; its handle then gives ErrRemoved, and only its ID equals that of the handle you held.
    AppendContactEvents:
      appends: ContactEvent
      shim: true
      reads: true
      doc: >-
        appends the last step's contact events, ordered by body ids, sub-shape ids and time, whatever the number of
        workers.
    AppendSensorEvents:
      appends: SensorEvent
      shim: true
      reads: true
      doc: >-
        appends the last step's entries and exits, ordered by sensor id and visitor id. A pair of bodies enters once
        however many of their parts overlap, and a visitor that falls asleep stays inside.
    AppendActivationEvents:
      appends: ActivationEvent
      shim: true
      reads: true
      doc: >-
        appends the wakings and sleeps of the last step and of the calls between it and the step before, ordered by body
        id and time.
