package libc

// random is glibc's default generator: the additive recurrence r[i] = r[i-3] + r[i-31].
type random struct {
	state [31]uint32
	rear  int
}

func newRandom(seed uint32) *random {
	r := &random{}
	word := int64(int32(max(seed, 1)))
	for i := range r.state {
		r.state[i] = uint32(word)
		// Schrage's form of word * 16807 mod 2^31 - 1.
		word = 16807*(word%127773) - 2836*(word/127773)
		if word < 0 {
			word += 1<<31 - 1
		}
	}
	for range 10 * len(r.state) {
		r.next()
	}
	return r
}

func (r *random) next() uint32 {
	front := (r.rear + 3) % len(r.state)
	r.state[front] += r.state[r.rear]
	r.rear = (r.rear + 1) % len(r.state)
	return r.state[front] >> 1
}
