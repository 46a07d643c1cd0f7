package ssa

import "slices"

// NumValues is greater than every value ID of f.
func (f *Func) NumValues() int { return f.values }

// NumBlocks is greater than every block ID of f.
func (f *Func) NumBlocks() int { return f.blocks }

// NewBlock appends an empty block to f.
func (f *Func) NewBlock() *Block {
	b := &Block{ID: f.blocks}
	f.blocks++
	f.Blocks = append(f.Blocks, b)
	return b
}

// NewValue returns a copy of v with a fresh ID, which is in no block's list yet.
func (f *Func) NewValue(v Value) *Value {
	v.ID = f.values
	f.values++
	return &v
}

// Append adds a copy of v, with a fresh ID, to the end of b.
func (f *Func) Append(b *Block, v Value) *Value {
	v.Block = b
	added := f.NewValue(v)
	b.Values = append(b.Values, added)
	return added
}

// AddEdge makes to the next successor of b. If b is a new predecessor, each phi of to needs one more operand.
func (b *Block) AddEdge(to *Block) {
	b.Succs = append(b.Succs, to)
	if !slices.Contains(to.Preds, b) {
		to.Preds = append(to.Preds, b)
	}
}

// Phis returns the phis at the head of b.
func (b *Block) Phis() []*Value {
	n := 0
	for n < len(b.Values) && b.Values[n].Kind == Phi {
		n++
	}
	return b.Values[:n]
}
