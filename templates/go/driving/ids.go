//go:build ignore

package driving

import "github.com/joltgen/joltgen/out/go/jolt"

const indexBits = 23

// idTable picks body ids. They shape the simulation, so the kit picks them itself and snapshots
// can restore the picker.
type idTable struct {
	slots []*bodyRecord
	// sequences holds the last sequence number of each slot.
	sequences  []uint8
	count      int
	changes    int
	lowestFree int
}

// freeIndex is the lowest free slot at or after from.
func (t *idTable) freeIndex(from int) int {
	index := max(from, t.lowestFree)
	for index < len(t.slots) && t.slots[index] != nil {
		index++
	}
	if from <= t.lowestFree {
		t.lowestFree = index
	}
	return index
}

// nextID is the id that the slot's next body gets.
func (t *idTable) nextID(index int) jolt.BodyID {
	var sequence uint8
	if index < len(t.sequences) {
		sequence = t.sequences[index]
	}
	return jolt.BodyID(sequence+1)<<indexBits | jolt.BodyID(index)
}

func (t *idTable) add(record *bodyRecord) {
	index := record.id.Index()
	for len(t.slots) <= index {
		t.slots = append(t.slots, nil)
	}
	for len(t.sequences) <= index {
		t.sequences = append(t.sequences, 0)
	}
	t.slots[index] = record
	t.sequences[index] = uint8(record.id >> indexBits)
	t.count++
	t.changes++
}

func (t *idTable) delete(record *bodyRecord) {
	t.slots[record.id.Index()] = nil
	t.lowestFree = min(t.lowestFree, record.id.Index())
	t.count--
	t.changes++
}

func (t *idTable) get(id jolt.BodyID) *bodyRecord {
	if index := id.Index(); index < len(t.slots) && t.slots[index] != nil && t.slots[index].id == id {
		return t.slots[index]
	}
	return nil
}

// all yields every record in slot order. The loop may delete the one that it is given.
func (t *idTable) all(yield func(*bodyRecord) bool) {
	for _, record := range t.slots {
		if record != nil && !yield(record) {
			return
		}
	}
}
