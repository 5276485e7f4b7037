enums:
  ContactKind:
    prefix: Contact
    doc: says what happened to a contact.
    values:
      Added: {doc: means that two sub-shapes began to touch.}

records:
  EventSettings:
    doc: chooses the events that a world records. A new world records none.
    fields:
      ContactAdded: bool
  ContactEvent:
    doc: is one change of contact during a step.
    fields:
      Kind: ContactKind
      Body1: Body
      Body2: Body
      SubShape1: SubShapeID
      SubShape2: SubShapeID
      Point: {type: vec3, doc: The mean of the contact points on Body1.}
      Normal: {type: vec3, doc: Points from Body1 to Body2.}
      RelativeVelocity: {type: vec3, unit: m/s, doc: "Of Body2 against Body1 at Point, before the contact is solved."}

methods:
  World:
    SetEvents: {args: {events: EventSettings}, shim: true, doc: chooses the events that later steps record.}
    AppendContactEvents:
      appends: ContactEvent
      shim: true
      reads: true
      doc: appends the last step's contact events, ordered by body ids, sub-shape ids and kind, whatever the number of workers.
