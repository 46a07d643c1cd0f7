package pred

// node tests a variable. Its low edge is never negated, which keeps the form canonical.
type node struct {
	variable  int32
	low, high Pred
}

// operands are those of a choice, or of an exclusion and then Unknown.
type operands [3]Pred

type answer struct {
	key    operands
	result Pred
}

// Table holds the functions over one set of variables. Its hash tables are its own because nearly all
// of its time goes there, and because the answers may be forgotten.
type Table struct {
	nodes     []node   // by Pred >> 1
	unique    []Pred   // open addressing, at most half full; False is a free slot
	answers   []answer // a newer answer takes an older one's slot
	variables int32
	effort    int // of this operation
	drawn     int // from the reserve
}

// NewTable returns a table with no variables.
func NewTable() *Table {
	const slots = 64
	return &Table{nodes: make([]node, 1), unique: make([]Pred, slots), answers: make([]answer, slots)}
}

// Clear forgets all variables and functions, and keeps the memory.
func (t *Table) Clear() {
	t.nodes, t.variables, t.drawn = t.nodes[:1], 0, 0
	clear(t.unique)
	clear(t.answers)
}

func (t *Table) top(p Pred) int32 { return t.nodes[p>>1].variable }

// split returns p's two halves by a variable that is no older than p's first.
func (t *Table) split(p Pred, variable int32) node {
	if n := t.nodes[p>>1]; n.variable == variable {
		return node{variable, n.low ^ p&1, n.high ^ p&1}
	}
	return node{variable, p, p}
}

// slot returns an index below size, which is a power of two.
func slot(a, b, c Pred, size int) int {
	const odd = 0x9e3779b97f4a7c15
	return int((uint64(a)*odd+uint64(b)<<24+uint64(c))*odd>>33) & (size - 1)
}

func (t *Table) recall(key operands) Pred {
	if a := &t.answers[slot(key[0], key[1], key[2], len(t.answers))]; a.key == key {
		return a.result
	}
	return Unknown
}

func (t *Table) remember(key operands, result Pred) {
	t.answers[slot(key[0], key[1], key[2], len(t.answers))] = answer{key, result}
}

// find returns the slot that holds n, or the free one where it belongs.
func (t *Table) find(n node) *Pred {
	i := slot(Pred(n.variable), n.low, n.high, len(t.unique))
	for t.unique[i] != False && t.nodes[t.unique[i]>>1] != n {
		i = (i + 1) & (len(t.unique) - 1)
	}
	return &t.unique[i]
}

func (t *Table) intern(n node) Pred {
	if n.low == n.high {
		return n.low
	}
	if 2*len(t.nodes) > len(t.unique) {
		t.grow()
	}
	negated := n.low & 1
	n.low, n.high = n.low^negated, n.high^negated
	p := t.find(n)
	if *p == False {
		*p = Pred(len(t.nodes)) << 1
		t.nodes = append(t.nodes, n)
	}
	return *p ^ negated
}

// mostAnswers keeps the answers within a processor's cache.
const mostAnswers = 1 << 15

func (t *Table) grow() {
	t.unique = make([]Pred, 2*len(t.unique))
	for i, n := range t.nodes[1:] {
		*t.find(n) = Pred(i+1) << 1
	}
	if old := t.answers; len(old) < mostAnswers {
		t.answers = make([]answer, 2*len(old))
		for _, a := range old {
			t.remember(a.key, a.result)
		}
	}
}
