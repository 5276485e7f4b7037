package sim

// A body's id is its slot, plus slotLimit times a sequence number that counts the uses of that slot.
const (
	slotLimit     = 8388608
	sequenceLimit = 256
)

// bodyTable holds the kit's bodies, and picks their ids. Ids shape the simulation, so the kit does not
// leave them to Jolt, whose picker a snapshot could not restore.
type bodyTable struct {
	slots []*body
	// sequences holds the last sequence number of each slot.
	sequences          []int
	count, movingCount int
	// changes goes up whenever a body comes or goes.
	changes    int
	lowestFree int
}

// freeSlot is the lowest free slot at or after from.
func (t *bodyTable) freeSlot(from int) int {
	slot := max(from, t.lowestFree)
	for slot < len(t.slots) && t.slots[slot] != nil {
		slot++
	}
	if from <= t.lowestFree {
		t.lowestFree = slot
	}
	return slot
}

// nextID is the id that a slot's next body gets.
func (t *bodyTable) nextID(slot int) int {
	sequence := 0
	if slot < len(t.sequences) {
		sequence = t.sequences[slot]
	}
	return (sequence+1)%sequenceLimit*slotLimit + slot
}

func (t *bodyTable) add(b *body) {
	slot := b.id % slotLimit
	for len(t.slots) <= slot {
		t.slots = append(t.slots, nil)
	}
	for len(t.sequences) <= slot {
		t.sequences = append(t.sequences, 0)
	}
	t.slots[slot] = b
	t.sequences[slot] = b.id / slotLimit
	t.tally(b, 1)
}

func (t *bodyTable) remove(b *body) {
	slot := b.id % slotLimit
	t.slots[slot] = nil
	t.lowestFree = min(t.lowestFree, slot)
	t.tally(b, -1)
}

func (t *bodyTable) tally(b *body, change int) {
	if !b.isStatic() {
		t.movingCount += change
	}
	t.count += change
	t.changes++
}

// get gives nil for an id that is not of one of the kit's bodies.
func (t *bodyTable) get(id int) *body {
	if slot := id % slotLimit; id >= 0 && slot < len(t.slots) {
		if b := t.slots[slot]; b != nil && b.id == id {
			return b
		}
	}
	return nil
}
