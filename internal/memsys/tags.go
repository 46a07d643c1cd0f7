package memsys

import "pegasus/internal/record"

// block is a cache line or a TLB entry. It holds no data, since the Space has it all.
type block struct {
	number uint32 // of the line or page
	dirty  bool
	used   uint64 // the stamp of its last use
	ready  uint64 // the cycle in which its fetch ends
}

// tags is the directory of a set-associative cache that replaces the least recently used block.
type tags struct {
	blocks     []block
	sets, ways uint32
	cold       uint64       // blocks last used up to this stamp are absent
	hints      [1024]uint32 // where a number was last found, which saves most searches
	record.Traffic
}

func newTags(blocks, ways int) tags {
	return tags{blocks: make([]block, blocks), sets: uint32(blocks / ways), ways: uint32(ways)}
}

func (t *tags) chill() { t.cold = t.Accesses }

func (t *tags) holds(b *block, number uint32) bool { return b.number == number && b.used > t.cold }

// find returns the block of that number, or else the one that it would replace.
func (t *tags) find(number uint32) (b *block, hit bool) {
	hint := &t.hints[number%uint32(len(t.hints))]
	if b := &t.blocks[*hint]; t.holds(b, number) {
		return b, true
	}
	first := number % t.sets * t.ways
	oldest := first
	for i := first; i < first+t.ways; i++ {
		if b := &t.blocks[i]; t.holds(b, number) {
			*hint = i
			return b, true
		} else if b.used < t.blocks[oldest].used {
			oldest = i
		}
	}
	return &t.blocks[oldest], false
}

// use counts an access and makes the block present. After a miss the caller sets its ready time;
// evicted is then the block that made way, dirty only if it must be written back.
func (t *tags) use(number uint32) (b *block, hit bool, evicted block) {
	b, hit = t.find(number)
	if !hit {
		t.Misses++
		if b.used > t.cold {
			evicted = *b
		}
		*b = block{number: number}
	}
	t.Accesses++
	b.used = t.Accesses
	return b, hit, evicted
}
